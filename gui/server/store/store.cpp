#include "gui/server/store/store.h"

#include <cstring>
#include <filesystem>

#include <absl/strings/str_join.h>
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include "engine/text.h"
#include "gui/server/model/secret.h"
#include "gui/server/model/state_json.h"
#include "gui/server/store/game_row.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kRetryPause{1000};

// A move changes no indexed column, so it mostly costs one page.
constexpr char kSchema[] = R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, room INTEGER NOT NULL, maker TEXT NOT NULL,
    updated INTEGER NOT NULL, expiry INTEGER NOT NULL,
    summary TEXT NOT NULL, setting TEXT NOT NULL, line TEXT NOT NULL);
  CREATE INDEX games_by_maker ON games (maker, room);
  CREATE TABLE server (owner_key TEXT NOT NULL);
)";

constexpr char kUpsert[] = R"(
  INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id)
  DO UPDATE SET updated = ?4, expiry = ?5, summary = ?6, setting = ?7, line = ?8
)";

absl::Status SystemFault(const std::string& path) {
  return absl::UnavailableError(absl::StrCat(path, ": ", std::strerror(errno)));
}

}  // namespace

std::int64_t WallTime() {
  return std::chrono::system_clock::now().time_since_epoch() / Milliseconds(1);
}

std::int64_t ExpiryOf(const Game& game, const Limits& limits) {
  if (game.room) {
    return game.updated + (game.started ? limits.room_life : limits.lobby_life).count();
  }
  return game.maker == kOwner ? kLargestNumber : game.updated + limits.visitor_game_life.count();
}

absl::StatusOr<std::unique_ptr<Store>> Store::Open(const std::string& folder) {
  std::unique_ptr<Store> store(new Store);
  STARHOP_RETURN_IF_ERROR(store->Lock(folder));
  const std::string path = std::filesystem::path(folder) / kFileName;
  // It holds secrets, and SQLite gives its journals the mode of this file.
  if (Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)).get() < 0) {
    return SystemFault(path);
  }
  if (const absl::Status status = store->Prepare(path); !status.ok()) {
    return absl::Status(status.code(), absl::StrCat(path, ": ", status.message()));
  }
  store->thread_ = std::jthread(std::bind_front(&Store::KeepWriting, store.get()));
  return store;
}

Store::~Store() = default;

absl::Status Store::Lock(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return absl::UnavailableError(absl::StrCat(folder, ": ", error.message()));
  lock_ = Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock_.get() < 0) return SystemFault(folder);
  // A server that was killed a moment ago may not have let go yet.
  const Instant deadline = Now() + kRetryPause;
  while (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return SystemFault(folder);
    if (Now() > deadline) {
      return absl::UnavailableError(
          absl::StrCat(folder, ": another starhop-gui is using it; stop that, or change --data"));
    }
    std::this_thread::sleep_for(Milliseconds(10));
  }
  return absl::OkStatus();
}

absl::Status Store::Prepare(const std::string& path) {
  STARHOP_RETURN_IF_ERROR(writer_.Open(path));
  const absl::StatusOr<std::int64_t> version = writer_.Number("PRAGMA user_version");
  STARHOP_RETURN_IF_ERROR(version.status());
  if (*version > kVersion) {
    return Invalid("its format is version ", *version, "; this Starhop reads up to ", kVersion);
  }
  // Where the file system refuses WAL, SQLite keeps its journal, which only EXTRA makes durable.
  STARHOP_RETURN_IF_ERROR(writer_.Script("PRAGMA journal_mode = WAL; PRAGMA synchronous = EXTRA"));
  if (*version == 0) {
    STARHOP_RETURN_IF_ERROR(writer_.Script(absl::StrCat("BEGIN;", kSchema)));
    STARHOP_RETURN_IF_ERROR(writer_.Run("INSERT INTO server VALUES (?)", {NewSecret()}));
    STARHOP_RETURN_IF_ERROR(
        writer_.Script(absl::StrCat("PRAGMA user_version = ", kVersion, "; COMMIT")));
  }
  STARHOP_RETURN_IF_ERROR(reader_.Open(path));
  const absl::StatusOr<Database::Rows> rows = reader_.Query("SELECT owner_key FROM server");
  STARHOP_RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return Invalid("the owner's key is missing");
  owner_key_ = rows->front()[0];
  return absl::OkStatus();
}

void Store::Save(Game game, std::int64_t expiry, Done done) {
  const std::string id = game.id;
  Add(id, {std::move(game), expiry}, std::move(done));
}

void Store::Remove(const std::string& id, Done done) { Add(id, {}, std::move(done)); }

void Store::Add(const std::string& id, Change change, Done done) {
  {
    const std::lock_guard lock(mutex_);
    waiting_.changes[id] = std::move(change);
    waiting_.listeners.push_back(std::move(done));
  }
  wake_.notify_one();
}

void Store::RemoveExpired() {
  const std::lock_guard lock(mutex_);
  waiting_.sweep = true;
  wake_.notify_one();
}

absl::Status Store::health() const {
  const std::lock_guard lock(mutex_);
  return health_;
}

absl::StatusOr<Game> Store::Load(const std::string& id) {
  absl::StatusOr<Database::Rows> rows = reader_.Query(
      "SELECT setting, line FROM games WHERE id = ? AND expiry > ?", {id, WallTime()});
  STARHOP_RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return absl::NotFoundError("");
  absl::StatusOr<Game> game = GameFrom({rows->front()[0], rows->front()[1]});
  if (game.ok()) return game;
  return absl::DataLossError(absl::StrCat("the saved game is damaged: ", game.status().message()));
}

absl::StatusOr<std::string> Store::Summaries(const std::string& maker) {
  const absl::StatusOr<Database::Rows> rows = reader_.Query(
      "SELECT summary FROM games WHERE maker = ? AND expiry > ? ORDER BY updated DESC LIMIT ?",
      {maker, WallTime(), kMostListed});
  STARHOP_RETURN_IF_ERROR(rows.status());
  const auto summary = [](std::string* out, const auto& row) { *out += row[0]; };
  return absl::StrCat("[", absl::StrJoin(*rows, ",", summary), "]");
}

absl::StatusOr<std::int64_t> Store::Count(bool rooms) {
  return reader_.Number("SELECT count(*) FROM games WHERE room = ?1 AND (?1 OR maker != ?2)",
                        {rooms ? 1 : 0, kOwner});
}

void Store::KeepWriting(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
    Batch batch = std::exchange(waiting_, {});
    lock.unlock();
    absl::Status status = Write(batch);
    if (!status.ok()) {
      writer_.Run("ROLLBACK").IgnoreError();
      status = absl::UnavailableError(absl::StrCat("games cannot be saved: ", status.message()));
    }
    lock.lock();
    health_ = status;
    lock.unlock();
    for (const Done& done : batch.listeners) done(status);
    lock.lock();
    if (status.ok()) continue;
    if (stop.stop_requested()) return;
    waiting_.AddEarlier(std::move(batch));
    wake_.wait_for(lock, stop, kRetryPause, [] { return false; });
  }
}

void Store::Batch::AddEarlier(Batch earlier) {
  changes.merge(earlier.changes);  // A later change to the same game stays
  listeners.insert(listeners.begin(), earlier.listeners.begin(), earlier.listeners.end());
  sweep |= earlier.sweep;
}

absl::Status Store::Write(const Batch& batch) {
  STARHOP_RETURN_IF_ERROR(writer_.Run("BEGIN IMMEDIATE"));
  for (const auto& [id, change] : batch.changes) {
    if (!change.game) {
      STARHOP_RETURN_IF_ERROR(writer_.Run("DELETE FROM games WHERE id = ?", {id}));
      continue;
    }
    const Game& game = *change.game;
    const GameRow row = RowFor(game);
    STARHOP_RETURN_IF_ERROR(
        writer_.Run(kUpsert, {id, game.room ? 1 : 0, game.maker, game.updated, change.expiry,
                              JsonText(SummaryJson(game)), row.setting, row.line}));
  }
  if (batch.sweep) {
    STARHOP_RETURN_IF_ERROR(writer_.Run("DELETE FROM games WHERE expiry <= ?", {WallTime()}));
  }
  return writer_.Run("COMMIT");
}

}  // namespace starhop::gui
