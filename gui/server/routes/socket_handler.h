// One socket: it limits its rate, awaits its hello, and then passes its messages to its game.
#pragma once

#include <map>
#include <string>

#include "gui/server/routes/access_control.h"
#include "gui/server/routes/server_services.h"
#include "gui/session/client_connection.h"

namespace starhop::gui {

using SocketCounts = std::map<std::string, int>;  // By address

class SocketHandler final : public SocketListener {
 public:
  struct Context {
    const ServerServices& services;
    const AccessControl& access;
    GameRegistry& registry;
    SocketCounts& counts;
  };

  SocketHandler(const Context& context, Channel& socket, std::string address, std::string game_id);
  ~SocketHandler() override;

  void OnMessage(absl::string_view text) override;

 private:
  const Context context_;
  Channel& socket_;
  const std::string address_;
  TokenBucket messages_, refusals_;
  Timer hello_timer_;
  ClientConnection connection_;
};

}  // namespace starhop::gui
