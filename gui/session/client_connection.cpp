#include "gui/session/client_connection.h"

#include "base/text.h"

namespace starhop::gui {
namespace {

constexpr int kCloseTryLater = 1013;

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): Json checks the type before that index.
ClientConnection::~ClientConnection() {
  if (has_joined()) game_->Leave(client_);
}

void ClientConnection::Receive(const Message& message) {
  if (has_joined()) return game_->Handle(client_, message);
  const absl::Status status = Join(message);
  if (status.ok()) return;
  channel_.Send(ReplyOf(message.id, status));
  if (absl::IsInvalidArgument(status)) return;
  channel_.Close(absl::IsUnavailable(status) ? kCloseTryLater : kCloseNotFound, "");
}

absl::Status ClientConnection::Join(const Message& message) {
  STARHOP_RETURN_IF_ERROR(message.request.status());
  const Request& hello = *message.request;
  if (hello.type != Request::Type::kHello) return Invalid("the first message must be hello");
  const absl::StatusOr<Identity> identity = identify_(hello.key);
  STARHOP_RETURN_IF_ERROR(identity.status());
  const absl::StatusOr<std::shared_ptr<LiveGame>> game = registry_.Find(game_id_, *identity);
  STARHOP_RETURN_IF_ERROR(game.status());
  const absl::StatusOr<ClientPtr> client = (*game)->Join(channel_, *identity, message.id, hello);
  STARHOP_RETURN_IF_ERROR(client.status());
  game_ = *game;
  client_ = *client;
  return absl::OkStatus();
}

}  // namespace starhop::gui
