#include "gui/session/study_json.h"

#include <nlohmann/json.hpp>

#include "engine/notation.h"
#include "gui/server/engines/watched_search.h"
#include "gui/session/model/state_json.h"
#include "protocol/client/review.h"

namespace starhop::gui {
namespace {

Json ReasonedJson(const Position& position, const client::ExplainedMove& explained) {
  Json json;
  json["route"] = RouteText(position, explained.move);
  Json& reasons = json["reasons"] = Json::array();
  for (const client::Reason& reason : explained.reasons) {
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

Json ExplanationJson(const Position& position, const client::Explanation& explanation) {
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

EngineJob ExplainJob(const Game& game, int ply, std::optional<Move> move,
                     const std::stop_token& cancel, std::shared_ptr<client::Explanation> result) {
  EngineJob job{.rules = game.line.start.rules(), .cancel = cancel};
  job.work = [line = LineUpTo(game.line, ply), move, cancel, result = std::move(result)](
                 client::Engine& engine, const std::stop_token& /*closing*/) {
    absl::StatusOr<client::Explanation> explanation = client::Explain(engine, line, move, cancel);
    if (explanation.ok()) *result = *explanation;
    return absl::IsCancelled(explanation.status()) ? absl::OkStatus() : explanation.status();
  };
  return job;
}

}  // namespace starhop::gui
