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

Json SeatJson(const SeatState& state) {
  Json json = PlayerJson(state.player);
  if (!state.secret.empty()) json["secret"] = state.secret;
  if (!state.spare_secret.empty()) json["spare_secret"] = state.spare_secret;
  if (state.host) json["host"] = true;
  if (state.stand_in) json["stand_in"] = PlayerJson(*state.stand_in);
  if (state.exit) json["exit"] = ExitJson(*state.exit);
  if (state.undone_exit) json["undone_exit"] = ExitJson(*state.undone_exit);
  if (!state.faults.empty()) json["faults"] = state.faults;
  return json;
}

std::optional<Exit> ReadExit(Fields& state, const char* name, std::int64_t latest) {
  std::optional<Fields> exit = state.Object(name);
  if (!exit) return std::nullopt;
  return Exit{exit->Choice<Cause>("cause", kCauseNames),
              static_cast<int>(exit->Number("ply", 0, latest).value_or(0)),
              static_cast<int>(exit->Number("order", 0, kLatestExit).value_or(0))};
}

SeatState ReadSeatState(Fields& fields, const Game& game) {
  SeatState state{ReadPlayer(fields), fields.Text("secret").value_or(""),
                  fields.Flag("host").value_or(false)};
  if (std::optional<Fields> bot = fields.Object("stand_in")) state.stand_in = ReadPlayer(*bot);
  state.spare_secret = fields.Text("spare_secret").value_or("");
  state.exit = ReadExit(fields, "exit", game.ply);
  state.undone_exit = ReadExit(fields, "undone_exit", std::ssize(game.line.moves));
  if (std::optional<Fields> faults = fields.Object("faults")) {
    for (const auto& [tag, count] : fields.Values("faults"))
      state.faults[tag] = static_cast<int>(faults->Number(tag.c_str(), 0, kMostPlies).value_or(0));
  }
  return state;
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
  for (const SeatState& state : game.seats) json["chairs"].push_back(SeatJson(state));
  json["started"] = game.started;
  json["paused"] = game.paused;
  if (game.clock) json["clock"] = ClockJson(*game.clock);
  json["spent"] = game.spent.count();
  if (game.rated != Rated::kNever) json["rated"] = NameIn(kRatedNames, game.rated);
  if (game.ended != 0) json["ended"] = game.ended;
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
  for (Fields& state : fields.Objects("chairs")) game.seats.push_back(ReadSeatState(state, game));
  game.started = fields.Flag("started").value_or(false);
  game.paused = fields.Flag("paused").value_or(false);
  if (std::optional<Fields> clock = fields.Object("clock")) {
    game.clock = {Milliseconds(count(*clock, "base")), Milliseconds(count(*clock, "increment"))};
  }
  game.spent = Milliseconds(count(fields, "spent"));
  if (fields.Has("rated")) game.rated = fields.Choice<Rated>("rated", kRatedNames);
  game.ended = count(fields, "ended");
  game.host_secret = fields.Text("host_secret").value_or("");
  game.adopts_host = fields.Flag("adopts_host").value_or(false);
  game.allows_assist = fields.Flag("allows_assist").value_or(false);
  game.rematch = fields.Text("rematch").value_or("");
  STARHOP_RETURN_IF_ERROR(status);
  if (std::ssize(game.seats) != game.players()) return Invalid("its seats do not fit its board");
  return game;
}

}  // namespace starhop::gui
