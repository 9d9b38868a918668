#include "gui/session/model/game_row.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"
#include "gui/session/model/request.h"
#include "gui/session/model/state_json.h"

namespace starhop::gui {
namespace {

constexpr int kLatestExit = 1'000'000'000;

Json ExitJson(const Exit& exit) {
  return {{"cause", NameIn(kCauseNames, exit.cause)}, {"ply", exit.ply}, {"order", exit.order}};
}

Json ChairJson(const Chair& chair) {
  Json json = PlayerJson(chair.player);
  if (!chair.secret.empty()) json["secret"] = chair.secret;
  if (!chair.spare_secret.empty()) json["spare_secret"] = chair.spare_secret;
  if (chair.host) json["host"] = true;
  if (chair.stand_in) json["stand_in"] = PlayerJson(*chair.stand_in);
  if (chair.exit) json["exit"] = ExitJson(*chair.exit);
  if (chair.undone_exit) json["undone_exit"] = ExitJson(*chair.undone_exit);
  return json;
}

std::optional<Exit> ReadExit(Fields& chair, const char* name, std::int64_t latest) {
  std::optional<Fields> exit = chair.Object(name);
  if (!exit) return std::nullopt;
  return Exit{exit->Choice<Cause>("cause", kCauseNames),
              static_cast<int>(exit->Number("ply", 0, latest).value_or(0)),
              static_cast<int>(exit->Number("order", 0, kLatestExit).value_or(0))};
}

Chair ReadChair(Fields& fields, const Game& game) {
  Chair chair{ReadPlayer(fields), fields.Text("secret").value_or(""),
              fields.Flag("host").value_or(false)};
  if (std::optional<Fields> bot = fields.Object("stand_in")) chair.stand_in = ReadPlayer(*bot);
  chair.spare_secret = fields.Text("spare_secret").value_or("");
  chair.exit = ReadExit(fields, "exit", game.ply);
  chair.undone_exit = ReadExit(fields, "undone_exit", std::ssize(game.line.moves));
  return chair;
}

}  // namespace

GameRow RowFor(const Game& game) {
  Json json;
  json["id"] = game.id;
  json["room"] = game.room;
  json["ply"] = game.ply;
  json["loaded"] = game.loaded;
  json["ended_early"] = game.ended_early;
  json["serial"] = game.serial;
  for (const Chair& chair : game.chairs) json["chairs"].push_back(ChairJson(chair));
  json["started"] = game.started;
  json["paused"] = game.paused;
  if (game.clock) json["clock"] = ClockJson(*game.clock);
  json["spent"] = game.spent.count();
  if (game.room) {
    json["host_secret"] = game.host_secret;
    json["adopts_host"] = game.adopts_host;
    json["allows_assist"] = game.allows_assist;
    json["rematch"] = game.rematch;
  }
  return {JsonText(json), PgnOf(game.line)};
}

absl::StatusOr<Game> GameFrom(const GameRow& row) {
  absl::StatusOr<GameRecord> record = ParseStoredPgn(row.line);
  STARHOP_RETURN_IF_ERROR(record.status());
  const Json json = ParseJson(row.setting);
  absl::Status status;
  Fields fields(json, "the setting", status);
  const auto count = [](Fields& from, const char* name) {
    return from.Number(name, 0, kLargestNumber).value_or(0);
  };

  Game game{.line = *std::move(record)};
  for (std::string& name : game.line.names) {
    if (name == "?") name.clear();
  }
  game.id = fields.Text("id").value_or("");
  game.room = fields.Flag("room").value_or(false);
  game.ply = fields.Number("ply", 0, std::ssize(game.line.moves)).value_or(0);
  game.loaded = fields.Number("loaded", 0, std::ssize(game.line.moves)).value_or(0);
  game.ended_early = fields.Flag("ended_early").value_or(false);
  game.serial = count(fields, "serial");
  for (Fields& chair : fields.Objects("chairs")) game.chairs.push_back(ReadChair(chair, game));
  game.started = fields.Flag("started").value_or(false);
  game.paused = fields.Flag("paused").value_or(false);
  if (std::optional<Fields> clock = fields.Object("clock")) {
    game.clock = {Milliseconds(count(*clock, "base")), Milliseconds(count(*clock, "increment"))};
  }
  game.spent = Milliseconds(count(fields, "spent"));
  game.host_secret = fields.Text("host_secret").value_or("");
  game.adopts_host = fields.Flag("adopts_host").value_or(false);
  game.allows_assist = fields.Flag("allows_assist").value_or(false);
  game.rematch = fields.Text("rematch").value_or("");
  STARHOP_RETURN_IF_ERROR(status);
  if (std::ssize(game.chairs) != game.players()) return Invalid("its seats do not fit its board");
  return game;
}

}  // namespace starhop::gui
