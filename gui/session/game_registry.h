// Every live game: it creates them, loads them from the store, and drops those that are idle.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gui/session/live_game.h"
#include "gui/session/rate_limit.h"

namespace starhop::gui {

class GameRegistry {
 public:
  explicit GameRegistry(const Services& services);

  // Checks a new game's bots and the limits, gives it an id and a maker, and stores it.
  absl::StatusOr<std::shared_ptr<LiveGame>> Create(Game game, const Identity& identity);

  // The same for a local game that was imported or copied, whose bots are fitted and not refused.
  // Adds to `notes` whatever that changed.
  absl::StatusOr<std::shared_ptr<LiveGame>> Restore(Game game, const Identity& identity,
                                                    std::vector<std::string>& notes);

  // NotFound alike for a game that never was, one that has expired, and another's local game.
  absl::StatusOr<std::shared_ptr<LiveGame>> Find(const std::string& id, const Identity& identity);

  // Makes a key's games the owner's. `done` hears of each failure of the disk, and then of success.
  void GiveToOwner(const std::string& key, GameStore::Done done);

 private:
  absl::StatusOr<std::shared_ptr<LiveGame>> Admit(Game game, const Identity& identity);
  absl::Status CheckSpace(const Game& game, const Identity& identity);
  std::shared_ptr<LiveGame> Open(Game game);
  bool HasExpired(const LiveGame& live_game) const;
  void Sweep();

  const Services& services_;
  std::map<std::string, std::shared_ptr<LiveGame>> games_;
  std::array<int, 2> unstored_{};  // New local games and new rooms that the store cannot count yet
  RateByAddress new_games_;
  Timer sweeper_;
  ScopedStopSource alive_;
};

}  // namespace starhop::gui
