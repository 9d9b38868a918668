// The games on disk.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include <absl/status/statusor.h>

#include "gui/server/store/data_folder.h"
#include "gui/server/store/database.h"
#include "gui/session/game_store.h"
#include "gui/session/model/expiry.h"
#include "gui/session/model/fields.h"

namespace starhop::gui {

// Writes go to a thread of their own, which commits all that have gathered with one sync of the
// disk.
class SqliteStore final : public GameStore {
 public:
  static absl::StatusOr<std::unique_ptr<SqliteStore>> Open(const std::string& folder,
                                                           const Lifetimes& lifetimes);

  // Tries once more to write what is waiting.
  ~SqliteStore();

  const std::string& owner_key() const { return owner_key_; }

  void Save(Game game, Done done) override;
  void GiveToOwner(const std::string& maker, Done done) override;
  void Remove(const std::string& id, Done done) override;
  void RemoveExpired() override;
  absl::Status health() const override;
  absl::StatusOr<Game> Load(const std::string& id) override;
  absl::StatusOr<std::int64_t> Count(bool rooms) override;

  // One page of the list in docs/routes.md. `after` is the last page's `next`, or empty.
  absl::StatusOr<Json> List(const std::string& maker, absl::string_view after, int limit,
                            bool only_unfinished = false);

  // The summaries of those of these rooms that exist.
  absl::StatusOr<Json> ListRooms(std::span<const std::string> ids);

 private:
  using Change = std::optional<Game>;  // None to remove it
  struct Batch {
    std::map<std::string, Change> changes;
    std::vector<std::string> claimed;  // Makers whose games go to the owner
    std::vector<Done> listeners;
    bool sweep = false;

    bool empty() const { return listeners.empty() && !sweep; }
    void AddEarlier(Batch earlier);
  };

  explicit SqliteStore(const Lifetimes& lifetimes) : lifetimes_(lifetimes) {}
  absl::Status Prepare(const std::string& path);
  void Add(const std::string& id, Change change, Done done);
  void KeepWriting(const std::stop_token& stop);
  absl::Status Write(const Batch& batch);

  const Lifetimes lifetimes_;
  DataFolder folder_;
  Database reader_, writer_;
  std::string owner_key_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  Batch waiting_;
  absl::Status health_;
  std::jthread thread_;
};

}  // namespace starhop::gui
