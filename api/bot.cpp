#include "api/bot.h"

#include <algorithm>
#include <new>
#include <utility>

#include "api/options/bot_options.h"
#include "api/task_thread.h"
#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "search/coach/coach.h"
#include "search/eval/network.h"
#include "search/player.h"
#include "search/race/solve.h"

namespace starhop::api {
namespace {

static_assert(Bot::kUsualExplainNodes == coach::Effort::kUsualNodes);

ExplainedMove ExplainedMoveOf(const coach::Prospect& prospect,
                              std::span<const coach::Reason> reasons) {
  ExplainedMove explained{.move = prospect.move()};
  for (const coach::Reason& reason : reasons) {
    const ReasonKind& kind = KindOf(reason.tag);
    explained.reasons.push_back(
        {std::string(kind.name), reason.sentence, reason.marks, kind.is_route, kind.is_warning});
  }
  return explained;
}

Explanation ExplanationOf(const coach::Assessment& assessment) {
  const coach::Judgement& judgement = assessment.judgement;
  Explanation explanation{.played = ExplainedMoveOf(judgement.played, assessment.reasons),
                          .verdict = judgement.verdict,
                          .loss = judgement.loss,
                          .chances_before = judgement.best.line.chances.win,
                          .chances_after = judgement.played.line.chances.win};
  if (judgement.verdict != Verdict::kBest) {
    explanation.better = ExplainedMoveOf(judgement.best, assessment.better_reasons);
  }
  return explanation;
}

}  // namespace

struct Bot::Parts {
  Player player;
  std::optional<coach::Judge> judge;  // Takes memory, so it is made by the first Explain
  OptionTable options;
  std::optional<TaskThread> thread;  // Last, so that a task ends before what it uses is destroyed
};

Bot::Bot(Runs runs) : parts_(std::make_unique<Parts>()) {
  AddPlayerOptions(parts_->player, parts_->options);
  if (runs == Runs::kOnOwnThread) parts_->thread.emplace();
}

Bot::~Bot() { parts_->thread.reset(); }

OptionTable& Bot::options() { return parts_->options; }

void Bot::AddTuningOptions() { AddParameterOptions(parts_->player, parts_->options); }

bool Bot::IsAtFullStrength() { return !parts_->player.settings().strength.Dial(); }

void Bot::LoadNetwork(const Position& position) { parts_->player.NetworkAt(position); }

void Bot::NewGame(const Position& start) {
  parts_->player.NewGame();
  LoadNetwork(start);
}

SearchResult Bot::Search(const Position& position, const Limits& limits, const Signals& signals,
                         const OnReport& on_progress) {
  try {
    return {parts_->player.Search(position, limits, signals, on_progress)};
  } catch (const std::bad_alloc&) {
    std::vector<Move> moves = limits.only.empty() ? LegalMoves(position) : limits.only;
    std::ranges::sort(moves, {}, [&](Move move) { return -DistanceGained(position, move); });
    moves.resize(std::min<std::size_t>(moves.size(), 1));
    return {.report = {.lines = {{.moves = moves}}}, .out_of_memory = true};
  }
}

void Bot::StartSearch(const Position& position, Limits limits, bool infinite,
                      std::shared_ptr<SearchControl> control, SearchCallbacks callbacks) {
  OnEnd on_end = std::move(callbacks.on_end);
  auto search = [this, position, limits = std::move(limits), infinite, control = std::move(control),
                 callbacks = std::move(callbacks)] {
    const SearchResult result = Search(position, limits, control->signals(), callbacks.on_progress);
    if (callbacks.on_result) callbacks.on_result(result);
    control->AwaitRelease(infinite);
  };
  StartTask(std::move(search), std::move(on_end));
}

void Bot::StartTask(std::function<void()> task, OnEnd on_end) {
  auto run = [task = std::move(task), on_end = std::move(on_end)] {
    absl::Status status;
    try {
      task();
    } catch (const std::bad_alloc&) {
      status = absl::ResourceExhaustedError("there is not enough memory");
    }
    if (on_end) on_end(status);
  };
  if (!parts_->thread) return run();
  parts_->thread->Add(std::move(run));
}

absl::StatusOr<Explanation> Bot::Explain(const Position& position, std::optional<Move> move,
                                         std::int64_t nodes, const Signals& signals) {
  if (position.IsOver()) {
    return WithRefusal(Invalid("the game is over, so there is no move to explain"),
                       {MoveRefusal::Code::kGameOver});
  }
  if (move) STARHOP_RETURN_IF_ERROR(CheckMove(position, *move));
  Player& player = parts_->player;
  coach::Judge& judge = parts_->judge ? *parts_->judge : parts_->judge.emplace();
  judge.UseEvaluation(player.NetworkFor(position.rules()), player.parameters());
  judge.SetNodes(nodes);
  return ExplanationOf(coach::Explain(judge, position, move, signals));
}

absl::Status Bot::CheckSolvable(const Position& position) {
  if (position.IsOver()) {
    return WithRefusal(Invalid("the game is over, so there is nothing to solve"),
                       {MoveRefusal::Code::kGameOver});
  }
  if (!position.HasFinished(position.turn())) return absl::OkStatus();
  return Invalid(SeatText(position.turn()),
                 " is to move and has finished, so there is nothing to solve");
}

absl::StatusOr<Solution> Bot::Solve(const Position& position, const Limits& limits,
                                    const Signals& signals,
                                    const std::function<void(const Solution&)>& on_better) {
  STARHOP_RETURN_IF_ERROR(CheckSolvable(position));
  return starhop::Solve(position, parts_->player.parameters().For(position.players()), limits,
                        signals, on_better);
}

BySeat<int> Bot::Evaluate(const Position& position) { return parts_->player.Evaluate(position); }

std::string Bot::EvaluationName(const Position& position) {
  const Network* network = parts_->player.NetworkAt(position);
  return network == nullptr ? "classical" : "network " + network->Name();
}

}  // namespace starhop::api
