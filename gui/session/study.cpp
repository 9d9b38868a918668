#include "gui/session/study.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/fen.h"
#include "gui/session/model/referee.h"
#include "gui/session/study_json.h"

namespace starhop::gui {

void Study::Teach(const Game& game, RequestId id, const Request& request) {
  const int ply = request.ply.value_or(game.ply);
  const Position position = game.PositionAt(ply);
  if (position.IsOver()) return send_(ReplyOf(id, Invalid("the game is over in this position")));
  std::optional<Move> move;
  if (request.move) {
    const absl::StatusOr<Move> judged = JudgeMove(position, *request.move);
    if (!judged.ok()) return send_(ReplyOf(id, judged.status()));
    move = *judged;
  }
  DropQuestion("a later question has taken its place");
  open_question_ = id;
  ExplanationRequest question{RequestAt(game, ply, question_), move};
  question.on_done = [this, id, ply, position](const absl::StatusOr<Explanation>& explanation) {
    open_question_.reset();
    if (!explanation.ok()) return send_(ReplyOf(id, explanation.status()));
    send_(
        ReplyOf(id, Json{{"ply", ply}, {"explanation", ExplanationJson(position, *explanation)}}));
  };
  services_.engines.Explain(std::move(question));
}

void Study::Analyse(const Game& game, RequestId id, const Request& request) {
  const int ply = request.ply.value_or(game.ply);
  const Position position = game.PositionAt(ply);
  const auto message = std::make_shared<Json>(Json{{"type", "analysis"},
                                                   {"ply", ply},
                                                   {"fen", FenOf(position)},
                                                   {"done", false},
                                                   {"lines", Json::array()}});
  AnalysisRequest analysis{RequestAt(game, ply, analysis_), request.lines,
                           services_.limits.analysis_time};
  analysis.on_progress = [this, message, position](std::span<const SearchLine> lines) {
    Json& list = (*message)["lines"] = Json::array();
    for (const SearchLine& line : lines) list.push_back(LineJson(position, line));
    send_(TextOf(*message));
  };
  analysis.on_done = FinishWith(message);
  send_(ReplyOf(id, absl::OkStatus()));
  if (position.IsOver()) return analysis.on_done(absl::OkStatus());
  services_.engines.Analyse(std::move(analysis));
}

void Study::Solve(const Game& game, RequestId id, const Request& request) {
  const int ply = request.ply.value_or(game.ply);
  const Position position = game.PositionAt(ply);
  if (position.IsOver() || position.HasFinished(position.turn()))
    return send_(ReplyOf(id, Invalid("no move is left to play in this position")));
  const auto message = std::make_shared<Json>(Json{{"type", "solution"},
                                                   {"ply", ply},
                                                   {"fen", FenOf(position)},
                                                   {"routes", Json::array()},
                                                   {"proven", false},
                                                   {"done", false}});
  SolutionRequest solve{RequestAt(game, ply, analysis_), services_.limits.solve_time};
  solve.on_progress = [this, message, position](const Solution& solution) {
    message->update(SolutionJson(position, solution));
    send_(TextOf(*message));
  };
  solve.on_done = FinishWith(message);
  send_(ReplyOf(id, absl::OkStatus()));
  services_.engines.Solve(std::move(solve));
}

std::function<void(const absl::Status&)> Study::FinishWith(std::shared_ptr<Json> message) {
  return [this, message = std::move(message)](const absl::Status& status) {
    (*message)["done"] = true;
    if (!status.ok()) (*message)["error"] = std::string(status.message());
    send_(TextOf(*message));
  };
}

void Study::StopAll() {
  StopAnalysis();
  DropQuestion("Teach me has been turned off");
}

EngineRequest Study::RequestAt(const Game& game, int ply, ScopedStopSource& stop) {
  return {game.line.start, game.MovesBefore(ply), usage_, stop.Renew(),
          [this](const std::string& notice) { send_(NoticeOf(notice)); }};
}

void Study::DropQuestion(absl::string_view why) {
  question_.Cancel();
  if (open_question_) send_(ReplyOf(*open_question_, absl::AbortedError(why)));
  open_question_.reset();
}

}  // namespace starhop::gui
