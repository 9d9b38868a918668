#include "gui/server/store/schema.h"

#include "base/text.h"
#include "gui/server/store/new_secret.h"

namespace starhop::gui {
namespace {

// A move changes no indexed column, so it mostly costs one page.
constexpr char kSchema[] = R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, room INTEGER NOT NULL, maker TEXT NOT NULL,
    updated INTEGER NOT NULL, started INTEGER NOT NULL,
    summary TEXT NOT NULL, setting TEXT NOT NULL, line TEXT NOT NULL);
  CREATE INDEX games_by_maker ON games (maker, room);
  CREATE TABLE server (owner_key TEXT NOT NULL);
)";

// Version 1 gave each row a date to be deleted on. Now that follows from the server's flags.
constexpr char kFromVersion1[] = R"(
  ALTER TABLE games RENAME COLUMN expiry TO started;
  UPDATE games SET started = (instr(setting, '"started":false') = 0);
)";

}  // namespace

absl::Status PrepareSchema(Database& database) {
  const absl::StatusOr<std::int64_t> version = database.Number("PRAGMA user_version");
  STARHOP_RETURN_IF_ERROR(version.status());
  if (*version > kStoreVersion) {
    return Invalid("its format is version ", *version, "; this Starhop reads up to ",
                   kStoreVersion);
  }
  // Where the file system refuses WAL, SQLite keeps its journal, which only EXTRA makes durable.
  STARHOP_RETURN_IF_ERROR(database.Script("PRAGMA journal_mode = WAL; PRAGMA synchronous = EXTRA"));
  if (*version == kStoreVersion) return absl::OkStatus();
  STARHOP_RETURN_IF_ERROR(
      database.Script(absl::StrCat("BEGIN;", *version == 0 ? kSchema : kFromVersion1)));
  if (*version == 0) {
    STARHOP_RETURN_IF_ERROR(database.Run("INSERT INTO server VALUES (?)", {NewSecret()}));
  }
  return database.Script(absl::StrCat("PRAGMA user_version = ", kStoreVersion, "; COMMIT"));
}

}  // namespace starhop::gui
