// The games on disk.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <absl/status/statusor.h>

#include "gui/server/model/game.h"
#include "gui/server/store/database.h"
#include "protocol/client/descriptor.h"

namespace starhop::gui {

// Unix milliseconds.
std::int64_t WallTime();

// When the game goes, unless it changes before then. The owner's local games stay.
std::int64_t ExpiryOf(const Game& game, const Limits& limits);

// One thread calls a Store. Its reads wait for no write, and see only what is committed. Writes go
// to a thread of their own, which commits all that have gathered with one sync of the disk.
class Store {
 public:
  static constexpr int kVersion = 1;
  static constexpr char kFileName[] = "games.sqlite";

  // Called on the writing thread, in the order of the writes. A write that fails is tried again
  // until it succeeds, so this hears of each failure, and then of success.
  using Done = std::function<void(const absl::Status&)>;

  // Makes the folder if need be, and keeps other servers out of it.
  static absl::StatusOr<std::unique_ptr<Store>> Open(const std::string& folder);

  // Tries once more to write what is waiting.
  ~Store();

  const std::string& owner_key() const { return owner_key_; }

  void Save(Game game, std::int64_t expiry, Done done);
  void Remove(const std::string& id, Done done);
  void RemoveExpired();

  // Why the last commit failed, if it did.
  absl::Status health() const;

  // NotFound if it has expired, too.
  absl::StatusOr<Game> Load(const std::string& id);

  // A JSON list, the latest first.
  absl::StatusOr<std::string> Summaries(const std::string& maker);

  // Of rooms, or else of visitors' local games.
  absl::StatusOr<std::int64_t> Count(bool rooms);

 private:
  struct Change {
    std::optional<Game> game;  // None to remove it
    std::int64_t expiry = 0;
  };
  struct Batch {
    std::map<std::string, Change> changes;
    std::vector<Done> listeners;
    bool sweep = false;

    bool empty() const { return changes.empty() && !sweep; }
    void AddEarlier(Batch earlier);
  };

  Store() = default;
  absl::Status Lock(const std::string& folder);
  absl::Status Prepare(const std::string& path);
  void Add(const std::string& id, Change change, Done done);
  void KeepWriting(const std::stop_token& stop);
  absl::Status Write(const Batch& batch);

  Descriptor lock_;
  Database reader_, writer_;
  std::string owner_key_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  Batch waiting_;
  absl::Status health_;
  std::jthread thread_;
};

}  // namespace starhop::gui
