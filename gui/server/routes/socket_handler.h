// One socket's stay: its rate, its hello, and then its table.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "gui/server/routes/access_control.h"
#include "gui/session/game_registry.h"

namespace starhop::gui {

using SocketCounts = std::map<std::string, int>;  // By address

class Visit final : public SocketListener {
 public:
  struct Venue {
    const Services& services;
    const Gate& gate;
    Hall& hall;
    SocketCounts& counts;
  };

  Visit(const Venue& venue, Socket& socket, std::string address, std::string game_id);
  ~Visit() override;

  void Hear(absl::string_view text) override;

 private:
  absl::Status Greet(const Message& message);

  const Venue venue_;
  Socket& socket_;
  const std::string address_, game_id_;
  Bucket messages_, refusals_;
  Timer patience_;
  std::shared_ptr<Table> table_;
  GuestPtr guest_;
};

}  // namespace starhop::gui
