#include "bindings/js/native/json.h"

#include <algorithm>
#include <optional>
#include <string>

#include "engine/fen.h"
#include "engine/layout.h"
#include "engine/notation.h"

namespace starhop::js {
namespace {

Json OrNull(std::optional<int> number) { return number ? Json(*number) : Json(); }

Json Names(std::span<const Hole> holes) {
  Json names = Json::array();
  for (const Hole hole : holes) names.push_back(HoleName(hole));
  return names;
}

template <class Predicate>
Json NamesWhere(const Predicate& holds) {
  std::vector<Hole> holes;
  std::ranges::copy_if(kHoles, std::back_inserter(holes), holds);
  return Names(holes);
}

Json MoveJson(const api::RoutedMove& routed) {
  return {{"text", MoveText(routed.move)}, {"seat", routed.seat}, {"route", Names(routed.route)}};
}

Json ReasonsJson(std::span<const Reason> reasons) {
  Json json = Json::array();
  for (const Reason& reason : reasons) {
    json.push_back({{"tag", reason.tag},
                    {"text", reason.sentence},
                    {"holes", Names(reason.holes)},
                    {"isRoute", reason.is_route},
                    {"isWarning", reason.is_warning}});
  }
  return json;
}

}  // namespace

Json HolesJson() {
  Json holes;
  for (const Hole hole : kHoles) {
    const HoleLayout at = LayoutOf(hole);
    holes.push_back(
        {{"name", HoleName(hole)}, {"x", at.x}, {"y", at.y}, {"point", OrNull(at.point)}});
  }
  return holes;
}

Json MovesJson(std::span<const api::RoutedMove> moves) {
  Json json = Json::array();
  for (const api::RoutedMove& move : moves) json.push_back(MoveJson(move));
  return json;
}

Json StateJson(const api::RecordedGame& game) {
  const Position& position = game.position();
  Json state = {{"fen", FenOf(position)},
                {"turn", position.turn()},
                {"round", position.round()},
                {"result", game.IsOver() ? Json(game.ResultWord()) : Json()},
                {"winner", OrNull(game.Winner())}};
  for (const RuleOption& rule : RuleOptions())
    state["rules"][std::string(rule.name)] = rule.ValueIn(position.rules());
  for (Seat seat = 0; seat < position.players(); ++seat) {
    const SeatMap& map = position.map(seat);
    const int place = game.places()[seat];
    state["seats"].push_back(
        {{"side", position.rules().SideOf(seat)},
         {"marbles", NamesWhere([&](Hole hole) { return position.SeatAt(hole) == seat; })},
         {"home", NamesWhere([&](Hole hole) { return map.home.Has(hole); })},
         {"target", NamesWhere([&](Hole hole) { return map.target.Has(hole); })},
         {"point", map.home_point},
         {"finished", position.HasFinished(seat)},
         {"place", place == 0 ? Json() : Json(place)}});
  }
  return state;
}

Json AnalysisJson(const api::Analysis& analysis) {
  Json json = {{"depth", analysis.depth},
               {"nodes", analysis.nodes},
               {"milliseconds", analysis.milliseconds}};
  for (const api::Analysis::Line& line : analysis.lines) {
    json["lines"].push_back({{"moves", MovesJson(line.moves)},
                             {"score", line.centimoves},
                             {"mate", OrNull(line.mate_plies)},
                             {"chances", line.chances}});
  }
  json["move"] = json["lines"][0]["moves"][0];
  return json;
}

Json SolutionJson(const api::RoutedSolution& solution) {
  return {{"moves", MovesJson(solution.moves)}, {"proven", solution.proven}};
}

Json ExplanationJson(const Position& position, const Explanation& explanation) {
  const std::optional<ExplainedMove>& better = explanation.better;
  return {{"move", MoveJson({position, explanation.played.move})},
          {"reasons", ReasonsJson(explanation.played.reasons)},
          {"better", better ? MoveJson({position, better->move}) : Json()},
          {"betterReasons", better ? ReasonsJson(better->reasons) : Json::array()},
          {"verdict", std::string(NameOf(explanation.verdict))},
          {"loss", explanation.loss},
          {"chancesBefore", api::ChancesAt(position, explanation.chances_before)},
          {"chancesAfter", api::ChancesAt(position, explanation.chances_after)}};
}

}  // namespace starhop::js
