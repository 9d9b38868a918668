#include "search/player.h"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

#include "engine/movegen.h"
#include "engine/text.h"
#include "search/alphabeta/alphabeta.h"
#include "search/eval/chances.h"
#include "search/eval/network_library.h"
#include "search/greedy.h"
#include "search/levels/candidates.h"
#include "search/mcts/mcts.h"
#include "search/race/race.h"
#include "search/score.h"

namespace starhop {
namespace {

// About what a playout costs.
constexpr int kNodesPerPlayout = 5;

std::vector<Move> MovesToSearch(const Position& position, const Limits& limits) {
  const std::vector<Move> legal = LegalMoves(position);
  std::vector<Move> asked = legal;
  std::erase_if(asked, [&](Move move) { return std::ranges::count(limits.only, move) == 0; });
  return asked.empty() ? legal : asked;
}

// Self-play seldom shows a network a rout, and its guesses there can leave it going in circles.
bool IsRout(const Position& position, const Evaluation& classical) {
  return std::abs(Evaluator(classical, position).Lead()) >= classical.parameters().decided_lead;
}

Report ReportOnFinishedGame(const Position& position, const Evaluation& evaluation) {
  const std::optional<Seat> winner = position.outcome()->winner;
  Line line;
  if (winner) line.centimoves = *winner == position.turn() ? kMaxLead : -kMaxLead;
  if (winner && *winner != position.turn()) line.mate_plies = 0;
  line.chances = ChancesOf(evaluation, position, line.centimoves, position);
  return {.lines = {line}};
}

}  // namespace

struct Player::Parts {
  Settings settings;
  HashMemory memory;
  ThreadPool threads;
  ThreadPool one_thread;  // For the levels, whose strength must not depend on the machine
  AlphaBetaSearcher alpha_beta;
  MctsSearcher mcts;
  GreedySearcher greedy;
  Race race;
  NetworkLibrary networks;
  std::optional<Evaluation> evaluation;
  std::optional<Evaluation> classical;
  Rules evaluated_rules;
  const Searcher* memory_user = nullptr;

  Searcher& SearcherFor(int players) {
    if (settings.search == SearchKind::kGreedy) {
      greedy.SetSeed(settings.seed);
      return greedy;
    }
    // Paranoia is right about one rival. Among several, MCTS wins the matches.
    const SearchKind strongest = players == 2 ? SearchKind::kAlphaBeta : SearchKind::kMcts;
    const SearchKind kind = settings.search == SearchKind::kAuto ? strongest : settings.search;
    return kind == SearchKind::kMcts ? static_cast<Searcher&>(mcts) : alpha_beta;
  }

  // Narrows the moves and the nodes to what the level allows. Returns whether there is one.
  bool Handicap(const Position& position, const Evaluation& judge, const Searcher& searcher,
                std::vector<Move>& moves, Limits& limits) const {
    const std::optional<int> dial = settings.strength.Dial();
    if (!dial || &searcher == &greedy) return false;
    const Skill skill = SkillAt(*dial);
    // Chance follows the position, so that pondering or a take-back leaves a seeded game the same.
    Random random(SeedOrClock(settings.seed), position.key() + position.ply());
    moves = Candidates(position, std::move(moves), judge, skill, random);
    const std::int64_t nodes = std::int64_t{skill.nodes} * (80 + random.Below(41)) / 100 /
                               (&searcher == &mcts ? kNodesPerPlayout : 1);
    limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    return true;
  }

  // What the hash memory holds is good only for one evaluation under one rule set.
  const Evaluation& EvaluationFor(const Position& position) {
    const Parameters& parameters = settings.parameters.For(position.players());
    const Network* network = networks.Choose(position.rules(), settings.eval);
    if (!evaluation || evaluated_rules != position.rules() || evaluation->network() != network ||
        evaluation->parameters() != parameters) {
      evaluation.emplace(position, parameters, network);
      classical.emplace(position, parameters);
      evaluated_rules = position.rules();
      memory_user = nullptr;
    }
    return network != nullptr && IsRout(position, *classical) ? *classical : *evaluation;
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

void Player::SetNetwork(std::shared_ptr<const Network> network) {
  parts_->evaluation.reset();
  parts_->networks.Add(std::move(network));
}

void Player::ClearNetworks() {
  parts_->evaluation.reset();
  parts_->networks = {};
}

const Network* Player::NetworkFor(const Rules& rules) const {
  return parts_->networks.Choose(rules, parts_->settings.eval);
}

const Network* Player::NetworkAt(const Position& position) {
  return parts_->EvaluationFor(position).network();
}

void Player::NewGame() {
  parts_->race = {};
  parts_->memory.Clear();
  parts_->alpha_beta.Forget();
  parts_->mcts.Forget();
  parts_->greedy.Forget();
}

Report Player::Search(const Position& position, const Limits& limits, const Signals& signals,
                      const OnReport& on_report) {
  Parts& parts = *parts_;
  const Evaluation& evaluation = parts.EvaluationFor(position);
  if (position.IsOver()) return ReportOnFinishedGame(position, evaluation);

  Searcher& searcher = parts.SearcherFor(position.players());
  if (parts.memory_user != &searcher) parts.memory.Clear();
  parts.memory_user = &searcher;

  std::vector<Move> moves = MovesToSearch(position, limits);
  Limits allowed = limits;
  const bool handicapped = parts.Handicap(position, evaluation, searcher, moves, allowed);
  Budget budget(position, allowed, parts.settings, signals);
  const int lines = std::clamp(parts.settings.lines, 1, static_cast<int>(moves.size()));
  const bool may_race = &searcher != &parts.greedy && lines == 1 && limits.only.empty();
  if (may_race && HasClearRun(position)) {
    // The searcher still scores the move, and proves the result if it can.
    if (const auto move = parts.race.BestMove(position, evaluation.parameters(), budget))
      moves = {*move};
  }
  Report report = searcher.Search({.position = position,
                                   .moves = moves,
                                   .lines = lines,
                                   .parameters = evaluation.parameters(),
                                   .evaluation = evaluation,
                                   .budget = budget,
                                   .memory = parts.memory,
                                   .threads = handicapped ? parts.one_thread : parts.threads,
                                   .on_report = on_report});
  if (may_race && moves.size() > 1)
    KeepRacingIfLost(position, evaluation.parameters(), report.lines[0]);
  return report;
}

BySeat<int> Player::Evaluate(const Position& position) {
  return Evaluator(parts_->EvaluationFor(position), position).Leads();
}

}  // namespace starhop
