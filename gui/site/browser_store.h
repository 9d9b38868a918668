// One game of those in IndexedDB, which the worker reads beforehand and writes afterwards.
#pragma once

#include <deque>
#include <utility>

#include "gui/session/game_store.h"
#include "gui/site/effects.h"

namespace starhop::gui {

// A game as the worker keeps it, with its summary, and back.
Json StoredJson(const Game& game);
absl::StatusOr<Game> GameOfStored(const Json& stored);

// The worker lists and deletes games itself, and nothing here is a room, a visitor's or expired.
class BrowserStore final : public GameStore {
 public:
  // `stored` may be null.
  BrowserStore(Effects& effects, int scope, Json stored)
      : effects_(effects), scope_(scope), stored_(std::move(stored)) {}

  void Save(Game game, Done done) override;
  absl::StatusOr<Game> Load(const std::string& id) override;

  // The worker has finished the oldest write. If storage failed, it has the game in memory.
  void OnSaved();

  void GiveToOwner(const std::string& /*maker*/, Done done) override { done(absl::OkStatus()); }
  void Remove(const std::string& /*id*/, Done done) override { done(absl::OkStatus()); }
  void RemoveExpired() override {}
  absl::Status health() const override { return absl::OkStatus(); }
  absl::StatusOr<std::int64_t> Count(bool /*rooms*/) override { return 0; }

 private:
  Effects& effects_;
  const int scope_;
  const Json stored_;
  std::deque<Done> writes_;
};

}  // namespace starhop::gui
