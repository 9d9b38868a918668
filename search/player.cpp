#include "search/player.h"

#include <algorithm>
#include <new>
#include <optional>
#include <tuple>

#include "engine/movegen.h"
#include "engine/text.h"
#include "search/alphabeta/alphabeta.h"
#include "search/eval/chances.h"
#include "search/greedy.h"
#include "search/mcts/mcts.h"
#include "search/score.h"

namespace starhop {
namespace {

std::vector<Move> MovesToSearch(const Position& position, const Limits& limits) {
  const std::vector<Move> legal = LegalMoves(position);
  std::vector<Move> asked = legal;
  std::erase_if(asked, [&](Move move) { return std::ranges::count(limits.only, move) == 0; });
  return asked.empty() ? legal : asked;
}

Report ReportOnFinishedGame(const Position& position, const Evaluation& evaluation) {
  const std::optional<Seat> winner = position.outcome()->winner;
  Line line;
  if (winner) line.centimoves = *winner == position.turn() ? kMaxLead : -kMaxLead;
  if (winner && *winner != position.turn()) line.mate_plies = 0;
  line.chances = ChancesOf(evaluation, position.turn(), line.centimoves, position);
  return {.lines = {line}};
}

}  // namespace

struct Player::Parts {
  Settings settings;
  HashMemory memory;
  ThreadPool threads;
  AlphaBetaSearcher alpha_beta;
  MctsSearcher mcts;
  GreedySearcher greedy;
  // What the hash memory's contents are good for.
  std::optional<std::tuple<const Searcher*, Rules>> memory_use;

  Searcher& ChosenSearcher() {
    switch (settings.search) {
      case SearchKind::kMcts:
        return mcts;
      case SearchKind::kGreedy:
        greedy.SetSeed(settings.seed);
        return greedy;
      default:
        return alpha_beta;
    }
  }

  Evaluation EvaluationFor(const Position& position) const {
    return {position, settings.parameters.For(position.players())};
  }
};

Player::Player() : parts_(std::make_unique<Parts>()) {
  if (!SetHashSize(kDefaultHashMib).ok()) throw std::bad_alloc();
}

Player::~Player() = default;

Settings& Player::settings() { return parts_->settings; }

absl::Status Player::SetHashSize(int mebibytes) {
  if (mebibytes < 1 || mebibytes > kMaxHashMib) {
    return Invalid("Hash cannot be ", mebibytes, "; expected 1 to ", kMaxHashMib);
  }
  return parts_->memory.Resize(mebibytes);
}

absl::Status Player::SetThreads(int count) {
  if (count < 1 || count > kMaxThreads) {
    return Invalid("Threads cannot be ", count, "; expected 1 to ", kMaxThreads);
  }
  return parts_->threads.Resize(count);
}

void Player::NewGame() {
  parts_->memory.Clear();
  parts_->alpha_beta.Forget();
  parts_->mcts.Forget();
  parts_->greedy.Forget();
}

Report Player::Search(const Position& position, const Limits& limits, const Signals& signals,
                      const OnReport& on_report) {
  Parts& parts = *parts_;
  const Evaluation evaluation = parts.EvaluationFor(position);
  if (position.IsOver()) return ReportOnFinishedGame(position, evaluation);

  Searcher& searcher = parts.ChosenSearcher();
  const std::tuple<const Searcher*, Rules> use(&searcher, position.rules());
  if (parts.memory_use != use) parts.memory.Clear();
  parts.memory_use = use;

  const std::vector<Move> moves = MovesToSearch(position, limits);
  Budget budget(position, limits, parts.settings, signals);
  return searcher.Search(
      {.position = position,
       .moves = moves,
       .lines = std::clamp(parts.settings.lines, 1, static_cast<int>(moves.size())),
       .parameters = evaluation.parameters(),
       .evaluation = evaluation,
       .budget = budget,
       .memory = parts.memory,
       .threads = parts.threads,
       .on_report = on_report});
}

BySeat<int> Player::Evaluate(const Position& position) {
  const Evaluation evaluation = parts_->EvaluationFor(position);
  return Evaluator(evaluation, position).Leads();
}

}  // namespace starhop
