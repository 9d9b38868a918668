// One page's connection to one game: its hello, and then its requests.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "gui/session/game_registry.h"

namespace starhop::gui {

class ClientConnection {
 public:
  // Says who holds the key in a hello.
  using Identify = std::function<absl::StatusOr<Identity>(const std::string& key)>;

  ClientConnection(GameRegistry& registry, Channel& channel, std::string game_id, Identify identify)
      : registry_(registry),
        channel_(channel),
        game_id_(std::move(game_id)),
        identify_(std::move(identify)) {}
  ClientConnection(const ClientConnection&) = delete;
  ClientConnection& operator=(const ClientConnection&) = delete;

  // Leaves the game.
  ~ClientConnection();

  void Receive(const Message& message);
  bool has_joined() const { return client_ != nullptr; }

 private:
  absl::Status Join(const Message& message);

  GameRegistry& registry_;
  Channel& channel_;
  const std::string game_id_;
  const Identify identify_;
  std::shared_ptr<LiveGame> game_;
  ClientPtr client_;
};

}  // namespace starhop::gui
