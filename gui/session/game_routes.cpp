#include "gui/session/game_routes.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/pgn_writer.h"
#include "engine/rating_scale.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/saved_game.h"

namespace starhop::gui {

absl::StatusOr<GameAnswer> AnswerWithId(absl::StatusOr<std::shared_ptr<LiveGame>> game, Json more) {
  STARHOP_RETURN_IF_ERROR(game.status());
  more["id"] = (*game)->game().id;
  return GameAnswer{*std::move(game), JsonText(more)};
}

Json SetupJson(const SessionLimits& limits, const Identity& identity, absl::string_view version) {
  Json json;
  json["version"] = std::string(version);
  json["owner"] = identity.is_owner();
  json["holes"] = HolesJson();
  json["rules"] = RuleOptionsJson();
  for (const NamedLevel& named : kNamedLevels) {
    json["levels"].push_back(
        {{"name", named.name}, {"level", named.level}, {"elo", EloOfLevel(named.level)}});
  }
  json["scale"] = {{"least", kGentlestElo}, {"least_name", kGentleName}, {"most", kTopElo}};
  json["limits"] = {{"name_length", kLongestName},
                    {"body_bytes", kLargestBody},
                    {"max_move_time", AllowanceFor(identity.is_owner()).move_time.count()},
                    {"max_lines", kMostLines},
                    {"absence", limits.absence.count()}};
  if (const std::optional<Milliseconds> life = limits.lifetimes.game) {
    json["limits"]["keep_days"] = *life / std::chrono::days(1);
  }
  return json;
}

absl::StatusOr<GameAnswer> GameRoutes::NewLocalGame(absl::string_view body) const {
  absl::StatusOr<Game> game = ParseNewGame(body, /*room=*/false);
  STARHOP_RETURN_IF_ERROR(game.status());
  return AnswerWithId(registry.Create(*std::move(game), identity), {});
}

absl::StatusOr<GameAnswer> GameRoutes::Import(absl::string_view bytes, int number) const {
  const auto import = ParseImport(bytes, number);
  STARHOP_RETURN_IF_ERROR(import.status());
  std::vector<std::string> notes;
  auto game = registry.Restore(import->game, identity, notes);
  return AnswerWithId(std::move(game), {{"games", import->games}, {"notes", notes}});
}

absl::StatusOr<GameAnswer> GameRoutes::Copy(const std::string& id, absl::string_view body) const {
  const auto original = registry.Find(id, identity);
  STARHOP_RETURN_IF_ERROR(original.status());
  absl::StatusOr<Game> copy = ParseCopy(body, (*original)->game());
  STARHOP_RETURN_IF_ERROR(copy.status());
  std::vector<std::string> notes;
  auto game = registry.Restore(*std::move(copy), identity, notes);
  return AnswerWithId(std::move(game), {{"notes", notes}});
}

absl::StatusOr<GameAnswer> GameRoutes::State(const std::string& id) const {
  const auto game = registry.Find(id, identity);
  STARHOP_RETURN_IF_ERROR(game.status());
  return GameAnswer{*game, (*game)->StateText()};
}

absl::StatusOr<GameAnswer> GameRoutes::Pgn(const std::string& id) const {
  const auto game = registry.Find(id, identity);
  STARHOP_RETURN_IF_ERROR(game.status());
  return GameAnswer{*game, PgnOf(RecordToExport((*game)->game()))};
}

}  // namespace starhop::gui
