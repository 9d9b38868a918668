#include "gui/server/routes/socket_handler.h"

#include "base/text.h"

namespace starhop::gui {
namespace {

constexpr int kClosePolicy = 1008;
constexpr int kCloseTryLater = 1013;

}  // namespace

Visit::Visit(const Venue& venue, Socket& socket, std::string address, std::string game_id)
    : venue_(venue),
      socket_(socket),
      address_(std::move(address)),
      game_id_(std::move(game_id)),
      patience_(venue.services.loop) {
  ++venue_.counts[address_];
  patience_.Set(venue_.services.limits.request_wait,
                [this] { socket_.Close(kClosePolicy, "hello did not come"); });
}

Visit::~Visit() {
  if (guest_) table_->Leave(guest_);
  if (--venue_.counts[address_] == 0) venue_.counts.erase(address_);
}

void Visit::Hear(absl::string_view text) {
  const Rate& rate = venue_.services.limits.messages;
  const Message message = ParseMessage(text);
  if (!messages_.Admits(rate)) {
    if (!refusals_.Admits(rate)) return socket_.Close(kClosePolicy, "too many messages");
    return socket_.Send(ReplyOf(
        message.id, absl::ResourceExhaustedError(absl::StrCat("too many messages; the limit is ",
                                                              rate.per_second, " a second"))));
  }
  if (guest_) return table_->Handle(guest_, message);
  const absl::Status status = Greet(message);
  if (status.ok()) return patience_.Cancel();
  socket_.Send(ReplyOf(message.id, status));
  if (absl::IsInvalidArgument(status)) return;
  socket_.Close(absl::IsUnavailable(status) ? kCloseTryLater : kCloseNotFound, "");
}

absl::Status Visit::Greet(const Message& message) {
  STARHOP_RETURN_IF_ERROR(message.request.status());
  const Request& hello = *message.request;
  if (hello.type != Request::Type::kHello) return Invalid("the first message must be hello");
  const absl::StatusOr<Identity> identity = venue_.gate.Identify(address_, hello.key);
  STARHOP_RETURN_IF_ERROR(identity.status());
  const absl::StatusOr<std::shared_ptr<Table>> table = venue_.hall.Find(game_id_, *identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  const absl::StatusOr<GuestPtr> guest = (*table)->Join(socket_, *identity, message.id, hello);
  STARHOP_RETURN_IF_ERROR(guest.status());
  table_ = *table;
  guest_ = *guest;
  return absl::OkStatus();
}

}  // namespace starhop::gui
