#include "gui/session/study_json.h"

#include <nlohmann/json.hpp>

#include "engine/notation.h"
#include "gui/session/model/state_json.h"

namespace starhop::gui {
namespace {

constexpr std::size_t kLongestLine = 12;

Json ChancesJson(std::span<const int> thousandths) {
  Json chances;
  for (const int chance : thousandths) chances.push_back(std::clamp(chance, 0, 1000) / 1000.0);
  return chances;
}

Json ReasonedJson(const Position& position, const ExplainedMove& explained) {
  Json json;
  json["route"] = RouteText(position, explained.move);
  Json& reasons = json["reasons"] = Json::array();
  for (const Reason& reason : explained.reasons) {
    Json& item = reasons.emplace_back();
    item["tag"] = reason.tag;
    item["text"] = reason.sentence;
    item["holes"] = HoleNames(reason.holes);
    item["is_route"] = reason.is_route;
    item["is_warning"] = reason.is_warning;
  }
  return json;
}

}  // namespace

Json ExplanationJson(const Position& position, const Explanation& explanation) {
  Json json = ReasonedJson(position, explanation.played);
  json["verdict"] = std::string(NameOf(explanation.verdict));
  json["loss"] = explanation.loss;
  json["chances_before"] =
      ChancesJson(std::span(explanation.chances_before).first(position.players()));
  json["chances_after"] =
      ChancesJson(std::span(explanation.chances_after).first(position.players()));
  if (explanation.better) json["better"] = ReasonedJson(position, *explanation.better);
  return json;
}

Json SolutionJson(Position position, const Solution& solution) {
  Json json = {{"proven", solution.proven}, {"routes", Json::array()}};
  for (const Move move : solution.moves) {
    json["routes"].push_back(RouteText(position, move));
    position = AfterOwnMove(position, move);
  }
  return json;
}

Json LineJson(const Position& position, const SearchLine& line) {
  Json json;
  Json& routes = json["routes"] = Json::array();
  Position ahead = position;
  for (const Move move : line.moves) {
    if (routes.size() == kLongestLine) break;
    routes.push_back(RouteText(ahead, move));
    ahead.Play(move);
  }
  if (line.depth) json["depth"] = *line.depth;
  if (line.score) json["score"] = ScoreJson(*line.score);
  if (!line.chances.empty()) json["chances"] = ChancesJson(line.chances);
  return json;
}

}  // namespace starhop::gui
