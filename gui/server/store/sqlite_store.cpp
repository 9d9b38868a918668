#include "gui/server/store/sqlite_store.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/server/store/schema.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/state_json.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kRetryPause{1000};

constexpr char kUpsert[] = R"(
  INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id)
  DO UPDATE SET updated = ?4, started = ?5, summary = ?6, setting = ?7, line = ?8
)";

// ExpiryOf, given the cutoffs for a lobby and for any other game.
constexpr char kExpired[] =
    "CASE WHEN started THEN (room OR maker != 'owner') AND updated <= ?2 ELSE updated <= ?1 END";

constexpr char kSelectSummaries[] =
    "SELECT summary, id, updated, room, started, maker FROM games WHERE ";
constexpr char kUnfinished[] = R"(instr(summary, '"phase":"over"') = 0)";

// From rows of kSelectSummaries.
Json PageOf(std::span<const std::vector<std::string>> rows, const Lifetimes& lifetimes) {
  Json page = {{"games", Json::array()}};
  for (const std::vector<std::string>& row : rows) {
    Json summary = ParseJson(row[0]);
    if (!summary.is_object()) continue;
    const Game game{.maker = row[5],
                    .room = row[3] == "1",
                    .updated = std::strtoll(row[2].c_str(), nullptr, 10),
                    .started = row[4] == "1"};
    if (const auto expiry = ExpiryOf(game, lifetimes)) summary["expires"] = *expiry;
    page["games"].push_back(std::move(summary));
  }
  return page;
}

std::int64_t Cutoff(std::optional<Milliseconds> lifetime) {
  return lifetime ? UnixMillis() - lifetime->count() : -1;
}

}  // namespace

absl::StatusOr<std::unique_ptr<SqliteStore>> SqliteStore::Open(const std::string& folder,
                                                               const Lifetimes& lifetimes) {
  std::unique_ptr<SqliteStore> store(new SqliteStore(lifetimes));
  STARHOP_RETURN_IF_ERROR(store->folder_.Open(folder));
  const std::string path = store->folder_.database();
  if (const absl::Status status = store->Prepare(path); !status.ok()) {
    return absl::Status(status.code(), absl::StrCat(path, ": ", status.message()));
  }
  STARHOP_RETURN_IF_ERROR(store->folder_.WriteOwnerKey(store->owner_key_));
  store->thread_ = std::jthread(std::bind_front(&SqliteStore::KeepWriting, store.get()));
  return store;
}

SqliteStore::~SqliteStore() = default;

absl::Status SqliteStore::Prepare(const std::string& path) {
  STARHOP_RETURN_IF_ERROR(writer_.Open(path));
  STARHOP_RETURN_IF_ERROR(PrepareSchema(writer_));
  STARHOP_RETURN_IF_ERROR(reader_.Open(path));
  const absl::StatusOr<Database::Rows> rows = reader_.Query("SELECT owner_key FROM server");
  STARHOP_RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return Invalid("the owner's key is missing");
  owner_key_ = rows->front()[0];
  return absl::OkStatus();
}

void SqliteStore::Save(Game game, Done done) {
  const std::string id = game.id;
  Add(id, std::move(game), std::move(done));
}

void SqliteStore::GiveToOwner(const std::string& maker, Done done) {
  const std::lock_guard lock(mutex_);
  waiting_.claimed.push_back(maker);
  waiting_.listeners.push_back(std::move(done));
  wake_.notify_one();
}

void SqliteStore::Remove(const std::string& id, Done done) { Add(id, {}, std::move(done)); }

void SqliteStore::Add(const std::string& id, Change change, Done done) {
  {
    const std::lock_guard lock(mutex_);
    waiting_.changes[id] = std::move(change);
    waiting_.listeners.push_back(std::move(done));
  }
  wake_.notify_one();
}

void SqliteStore::RemoveExpired() {
  const std::lock_guard lock(mutex_);
  waiting_.sweep = true;
  wake_.notify_one();
}

absl::Status SqliteStore::health() const {
  const std::lock_guard lock(mutex_);
  return health_;
}

absl::StatusOr<Game> SqliteStore::Load(const std::string& id) {
  const absl::StatusOr<Database::Rows> rows =
      reader_.Query("SELECT setting, line, maker, updated FROM games WHERE id = ?", {id});
  STARHOP_RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return absl::NotFoundError("");
  const std::vector<std::string>& row = rows->front();
  absl::StatusOr<Game> game = GameFrom({row[0], row[1]});
  if (!game.ok()) {
    return absl::DataLossError(
        absl::StrCat("the saved game is damaged: ", game.status().message()));
  }
  game->maker = row[2];
  game->updated = std::strtoll(row[3].c_str(), nullptr, 10);
  return game;
}

// A page starts from a time and an id, so that games that come and go meanwhile do not shift it.
absl::StatusOr<Json> SqliteStore::List(const std::string& maker, absl::string_view after, int limit,
                                       bool only_unfinished) {
  const std::pair<absl::string_view, absl::string_view> cursor = absl::StrSplit(after, '.');
  std::int64_t until = kLargestNumber;
  if (!after.empty() && (!absl::SimpleAtoi(cursor.first, &until) || cursor.second.empty())) {
    return Invalid("after must be the next of an earlier page, not ", Quoted(after));
  }
  // What was made with no key is nobody's.
  const absl::StatusOr<Database::Rows> rows = reader_.Query(
      absl::StrCat(kSelectSummaries, "maker = ?3 AND maker != '' AND (updated, id) < (?4, ?5) AND ",
                   only_unfinished ? kUnfinished : "1", " AND NOT ", kExpired,
                   " ORDER BY updated DESC, id DESC LIMIT ?6"),
      {Cutoff(lifetimes_.lobby), Cutoff(lifetimes_.game), maker, until, cursor.second, limit + 1});
  STARHOP_RETURN_IF_ERROR(rows.status());
  Json page =
      PageOf(std::span(*rows).first(std::min<std::size_t>(rows->size(), limit)), lifetimes_);
  if (std::ssize(*rows) > limit) page["next"] = (*rows)[limit - 1][2] + "." + (*rows)[limit - 1][1];
  return page;
}

absl::StatusOr<Json> SqliteStore::ListRooms(std::span<const std::string> ids) {
  const std::string query = absl::StrCat(kSelectSummaries, "id = ?3 AND room AND NOT ", kExpired);
  Database::Rows found;
  for (const std::string& id : ids) {
    const absl::StatusOr<Database::Rows> rows =
        reader_.Query(query, {Cutoff(lifetimes_.lobby), Cutoff(lifetimes_.game), id});
    STARHOP_RETURN_IF_ERROR(rows.status());
    found.insert(found.end(), rows->begin(), rows->end());
  }
  return PageOf(found, lifetimes_);
}

absl::StatusOr<std::int64_t> SqliteStore::Count(bool rooms) {
  return reader_.Number("SELECT count(*) FROM games WHERE room = ?1 AND (?1 OR maker != ?2)",
                        {rooms ? 1 : 0, kOwner});
}

void SqliteStore::KeepWriting(const std::stop_token& stop) {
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

void SqliteStore::Batch::AddEarlier(Batch earlier) {
  changes.merge(earlier.changes);  // A later change to the same game stays
  claimed.insert(claimed.end(), earlier.claimed.begin(), earlier.claimed.end());
  listeners.insert(listeners.begin(), earlier.listeners.begin(), earlier.listeners.end());
  sweep |= earlier.sweep;
}

absl::Status SqliteStore::Write(const Batch& batch) {
  STARHOP_RETURN_IF_ERROR(writer_.Run("BEGIN IMMEDIATE"));
  for (const auto& [id, change] : batch.changes) {
    if (!change) {
      STARHOP_RETURN_IF_ERROR(writer_.Run("DELETE FROM games WHERE id = ?", {id}));
      continue;
    }
    const Game& game = *change;
    const GameRow row = RowFor(game);
    STARHOP_RETURN_IF_ERROR(
        writer_.Run(kUpsert, {id, game.room ? 1 : 0, game.maker, game.updated, game.started ? 1 : 0,
                              JsonText(SummaryJson(game)), row.setting, row.line}));
  }
  for (const std::string& maker : batch.claimed) {
    STARHOP_RETURN_IF_ERROR(
        writer_.Run("UPDATE games SET maker = ? WHERE maker = ?", {kOwner, maker}));
  }
  if (batch.sweep) {
    STARHOP_RETURN_IF_ERROR(writer_.Run(absl::StrCat("DELETE FROM games WHERE ", kExpired),
                                        {Cutoff(lifetimes_.lobby), Cutoff(lifetimes_.game)}));
  }
  return writer_.Run("COMMIT");
}

}  // namespace starhop::gui
