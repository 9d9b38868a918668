#include <algorithm>
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "bindings/c/calls.h"

namespace starhop::c {
namespace {

class OwnedAnalysis : public starhop_analysis {
 public:
  explicit OwnedAnalysis(const api::Analysis& analysis) {
    for (const api::Analysis::Line& line : analysis.lines) {
      const std::vector<starhop_move>& moves = moves_.emplace_back(MovesOf(line.moves));
      lines_.push_back({moves.data(), moves.size(), line.centimoves, line.mate_plies.value_or(0)});
      std::ranges::copy(line.chances, lines_.back().chances);
    }
    lines = lines_.data();
    count = lines_.size();
    depth = analysis.depth;
    nodes = analysis.nodes;
    milliseconds = analysis.milliseconds;
  }

 private:
  std::list<std::vector<starhop_move>> moves_;
  std::vector<starhop_line> lines_;
};

class OwnedSolution : public starhop_solution {
 public:
  explicit OwnedSolution(const api::RoutedSolution& solution) : moves_(MovesOf(solution.moves)) {
    moves = moves_.data();
    count = moves_.size();
    proven = solution.proven;
  }

 private:
  std::vector<starhop_move> moves_;
};

class OwnedExplainedMove : public starhop_explained_move {
 public:
  OwnedExplainedMove(const Position& position, ExplainedMove explained)
      : explained_(std::move(explained)) {
    for (Reason& reason : explained_.reasons) {
      std::ranges::transform(reason.holes, reason.holes.begin(), CellOf);
      reasons_.push_back({reason.tag.c_str(), reason.sentence.c_str(), reason.holes.data(),
                          reason.holes.size(), reason.is_route, reason.is_warning});
    }
    move = MoveOf({position, explained_.move});
    reasons = reasons_.data();
    count = reasons_.size();
  }

 private:
  ExplainedMove explained_;  // With its holes as their numbers
  std::vector<starhop_reason> reasons_;
};

class OwnedExplanation : public starhop_explanation {
 public:
  OwnedExplanation(const Position& position, const Explanation& explanation)
      : starhop_explanation{},
        played_(position, explanation.played),
        verdict_(NameOf(explanation.verdict)) {
    played = &played_;
    if (explanation.better) better = &better_.emplace(position, *explanation.better);
    verdict = verdict_.c_str();
    loss = explanation.loss;
    std::ranges::copy(api::ChancesAt(position, explanation.chances_before), chances_before);
    std::ranges::copy(api::ChancesAt(position, explanation.chances_after), chances_after);
  }

 private:
  OwnedExplainedMove played_;
  std::optional<OwnedExplainedMove> better_;
  std::string verdict_;
};

std::optional<std::int64_t> UnlessZero(std::int64_t value) {
  return value == 0 ? std::nullopt : std::optional(value);
}

api::SearchRequest RequestOf(const starhop_search& search) {
  return {.nodes = UnlessZero(search.nodes),
          .depth = UnlessZero(search.depth),
          .movetime = UnlessZero(search.movetime),
          .clock = UnlessZero(search.clock),
          .increment = UnlessZero(search.increment),
          .lines = UnlessZero(search.lines).value_or(1),
          .infinite = search.infinite != 0};
}

const Signals& SignalsOf(const starhop_stop* stop) {
  static const Signals kNone;
  return stop == nullptr ? kNone : stop->signals;
}

}  // namespace
}  // namespace starhop::c

using namespace starhop;
using namespace starhop::c;

starhop_stop* starhop_stop_new(starhop_error* error) {
  return Make<starhop_stop>(error, [] { return new starhop_stop; });
}

void starhop_stop_free(starhop_stop* stop) { delete stop; }

void starhop_stop_request(starhop_stop* stop) {
  if (stop != nullptr) stop->signals.stop = true;
}

starhop_bot* starhop_bot_new(starhop_error* error) {
  return Make<starhop_bot>(error, [] { return new starhop_bot; });
}

void starhop_bot_free(starhop_bot* bot) { delete bot; }

starhop_status starhop_bot_set_level(starhop_bot* bot, int level, starhop_error* error) {
  const auto set = [&] { return bot->bot.Set("level", absl::StrCat(level)); };
  return Call(error, set, bot);
}

starhop_status starhop_bot_set_elo(starhop_bot* bot, int elo, starhop_error* error) {
  const auto set = [&] { return bot->bot.Set("elo", absl::StrCat(elo)); };
  return Call(error, set, bot);
}

starhop_status starhop_bot_set_option(starhop_bot* bot, const char* name, const char* value,
                                      starhop_error* error) {
  const auto set = [&] { return bot->bot.Set(name, value); };
  return Call(error, set, bot, name, value);
}

starhop_status starhop_bot_new_game(starhop_bot* bot, starhop_error* error) {
  const auto forget = [&] { return bot->bot.NewGame(); };
  return Call(error, forget, bot);
}

starhop_analysis* starhop_bot_search(starhop_bot* bot, const starhop_game* game,
                                     const starhop_search* search, starhop_error* error) {
  const starhop_search asked = search == nullptr ? starhop_search{} : *search;
  const auto run = [&]() -> absl::StatusOr<starhop_analysis*> {
    const absl::StatusOr<Position> position = game->game.PositionInPlay();
    STARHOP_RETURN_IF_ERROR(position.status());
    api::CheckedBot::OnProgress on_progress;
    if (asked.on_progress != nullptr) {
      on_progress = [&](const api::Analysis& so_far) {
        const OwnedAnalysis owned(so_far);
        asked.on_progress(&owned, asked.context);
      };
    }
    const absl::StatusOr<api::Analysis> analysis =
        bot->bot.Analyse(*position, RequestOf(asked), SignalsOf(asked.stop), on_progress);
    STARHOP_RETURN_IF_ERROR(analysis.status());
    return new OwnedAnalysis(*analysis);
  };
  return Make<starhop_analysis>(error, run, bot, game);
}

void starhop_analysis_free(starhop_analysis* analysis) {
  delete static_cast<OwnedAnalysis*>(analysis);
}

starhop_solution* starhop_bot_solve(starhop_bot* bot, const starhop_game* game, int64_t nodes,
                                    int64_t movetime, const starhop_stop* stop,
                                    starhop_error* error) {
  const auto run = [&]() -> absl::StatusOr<starhop_solution*> {
    const absl::StatusOr<Position> position = game->game.PositionInPlay();
    STARHOP_RETURN_IF_ERROR(position.status());
    const absl::StatusOr<api::RoutedSolution> solution = bot->bot.Solve(
        *position, UnlessZero(nodes), UnlessZero(movetime), SignalsOf(stop), nullptr);
    STARHOP_RETURN_IF_ERROR(solution.status());
    return new OwnedSolution(*solution);
  };
  return Make<starhop_solution>(error, run, bot, game);
}

void starhop_solution_free(starhop_solution* solution) {
  delete static_cast<OwnedSolution*>(solution);
}

starhop_explanation* starhop_bot_explain(starhop_bot* bot, const starhop_game* game,
                                         const char* move, int64_t nodes, const starhop_stop* stop,
                                         starhop_error* error) {
  const auto run = [&]() -> absl::StatusOr<starhop_explanation*> {
    const absl::StatusOr<Position> position = game->game.PositionInPlay();
    STARHOP_RETURN_IF_ERROR(position.status());
    const absl::StatusOr<Explanation> explanation = bot->bot.Explain(
        *position, move == nullptr ? std::nullopt : std::optional<std::string>(move),
        UnlessZero(nodes), SignalsOf(stop));
    STARHOP_RETURN_IF_ERROR(explanation.status());
    return new OwnedExplanation(*position, *explanation);
  };
  return Make<starhop_explanation>(error, run, bot, game);
}

void starhop_explanation_free(starhop_explanation* explanation) {
  delete static_cast<OwnedExplanation*>(explanation);
}
