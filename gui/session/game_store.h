// Where games are kept.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <absl/status/statusor.h>

#include "gui/session/model/game.h"

namespace starhop::gui {

// Reads wait for no write, and see only what is stored.
class GameStore {
 public:
  // Called on any thread, in the order of the writes. A write that fails is tried again until it
  // succeeds, so this hears of each failure, and then of success.
  using Done = std::function<void(const absl::Status&)>;

  // A game keeps the maker that it was first saved with, until GiveToOwner.
  virtual void Save(Game game, Done done) = 0;
  virtual void GiveToOwner(const std::string& maker, Done done) = 0;
  virtual void Remove(const std::string& id, Done done) = 0;
  virtual void RemoveExpired() = 0;

  // Why the last write failed, if it did.
  virtual absl::Status health() const = 0;

  virtual absl::StatusOr<Game> Load(const std::string& id) = 0;

  // Of rooms, or else of visitors' local games.
  virtual absl::StatusOr<std::int64_t> Count(bool rooms) = 0;

 protected:
  ~GameStore() = default;
};

}  // namespace starhop::gui
