#include "gui/server/routes/socket_handler.h"

#include "base/text.h"

namespace starhop::gui {
namespace {

constexpr int kClosePolicy = 1008;

}  // namespace

SocketHandler::SocketHandler(const Context& context, Channel& socket, std::string address,
                             std::string game_id)
    : context_(context),
      socket_(socket),
      address_(std::move(address)),
      hello_timer_(context.services.session.scheduler),
      connection_(context.registry, socket, std::move(game_id), [this](const std::string& key) {
        return context_.access.Identify(address_, key);
      }) {
  ++context_.counts[address_];
  hello_timer_.Set(context_.services.limits.request_wait,
                   [this] { socket_.Close(kClosePolicy, "hello did not come"); });
}

SocketHandler::~SocketHandler() {
  if (--context_.counts[address_] == 0) context_.counts.erase(address_);
}

void SocketHandler::OnMessage(absl::string_view text) {
  const Rate& rate = context_.services.limits.messages;
  const Message message = ParseMessage(text);
  if (!messages_.Admits(rate, Clock::now())) {
    if (!refusals_.Admits(rate, Clock::now()))
      return socket_.Close(kClosePolicy, "too many messages");
    return socket_.Send(ReplyOf(
        message.id, absl::ResourceExhaustedError(absl::StrCat("too many messages; the limit is ",
                                                              rate.per_second, " a second"))));
  }
  connection_.Receive(message);
  if (connection_.has_joined()) hello_timer_.Cancel();
}

}  // namespace starhop::gui
