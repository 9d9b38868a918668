#include "gui/session/model/rating.h"

#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <nlohmann/json.hpp>

#include "engine/rating_scale.h"

namespace starhop::gui {
namespace {

// None for the full engine, or one with a setting that could change its strength.
std::optional<int> EloOf(const Player& player) {
  const auto is_harmless = [](const auto& option) {
    const auto names = {"UCI_LimitStrength", "UCI_Elo", "Style", "Variety"};
    return std::ranges::any_of(names, [&](const char* name) { return option.first == name; });
  };
  if (!player.is_engine() || player.engine != kBuiltInEngine ||
      player.move_time < Player().move_time || !std::ranges::all_of(player.options, is_harmless)) {
    return std::nullopt;
  }
  if (player.options.contains("UCI_LimitStrength")) return RequestedElo(player);
  if (player.level.value_or(kFullLevel) >= kFullLevel) return std::nullopt;
  return EloOfLevel(*player.level);
}

Json RatedJson(const Game& game, const Ending& ending) {
  const auto person =
      std::ranges::find_if(game.seats, [](auto& state) { return state.player.is_person(); });
  const auto seat = static_cast<Seat>(person - game.seats.begin());
  const Places places = ending.result.PlacesUnder(game.rules());
  const auto firsts = std::count(places.begin(), places.begin() + game.players(), 1);
  const bool won = places[seat] == 1;
  Json json = {
      {"name", person->player.name}, {"date", game.ended}, {"score", won ? 1.0 / firsts : 0}};
  for (const SeatState& state : game.seats) {
    if (const std::optional<int> elo = EloOf(state.player)) json["rivals"].push_back(*elo);
  }
  // What a step is worth has been measured for the standard game alone.
  if (ending.cause == Cause::kTarget && game.rules() == Rules())
    json["margin"] = game.position().StepsLeft(won ? 1 - seat : seat);
  return json;
}

}  // namespace

std::optional<int> RequestedElo(const Player& player) {
  const auto limit = player.options.find("UCI_LimitStrength"),
             value = player.options.find("UCI_Elo");
  int elo = 0;
  const bool is_given = player.engine == kBuiltInEngine && limit != player.options.end() &&
                        absl::EqualsIgnoreCase(limit->second, "true") &&
                        value != player.options.end() && absl::SimpleAtoi(value->second, &elo);
  return is_given ? std::optional(elo) : std::nullopt;
}

void BeginRating(Game& game) {
  int people = 0, known_bots = 0;
  for (const SeatState& state : game.seats) {
    people += state.player.is_person() ? 1 : 0;
    known_bots += EloOf(state.player) ? 1 : 0;
  }
  const bool counts = !game.room && people == 1 && people + known_bots == game.players() &&
                      game.rules().teams == Teams::kNone &&
                      game.line.start == Position(game.rules());
  game.rated = counts ? Rated::kYes : Rated::kNever;
}

bool KeepFaults(Game& game, std::span<const Explanation> review) {
  if (game.room || std::ssize(review) != game.ply || !game.ending()) return false;
  BySeat<std::map<std::string, int>> faults;
  for (int ply = 0; ply < game.ply; ++ply) {
    if (review[ply].verdict < Verdict::kInaccuracy) continue;
    for (const Reason& reason : review[ply].played.reasons) {
      if (reason.is_warning) ++faults[game.MoverAt(ply)][reason.tag];
    }
  }
  bool changed = false;
  for (Seat seat = 0; seat < game.players(); ++seat) {
    SeatState& state = game.seats[seat];
    if (state.player.is_person())
      changed |= std::exchange(state.faults, faults[seat]) != faults[seat];
  }
  return changed;
}

void AddProgress(const Game& game, Json& summary) {
  const std::optional<Ending> ending = game.ending();
  if (!ending) return;
  const bool has_person =
      std::ranges::any_of(game.seats, [](auto& state) { return state.player.is_person(); });
  if (game.rated == Rated::kYes && has_person) summary["rated"] = RatedJson(game, *ending);
  for (const SeatState& state : game.seats) {
    if (!state.faults.empty())
      summary["reviewed"].push_back({{"name", state.player.name}, {"faults", state.faults}});
  }
}

}  // namespace starhop::gui
