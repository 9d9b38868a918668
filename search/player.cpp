#include "search/player.h"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

#include "base/text.h"
#include "engine/movegen.h"
#include "platform/features.h"
#include "search/eval/chances.h"
#include "search/eval/network_library.h"
#include "search/levels/candidates.h"
#include "search/race/race.h"
#include "search/root_moves.h"
#include "search/score.h"
#include "search/searchers.h"

namespace starhop {
namespace {

// Keeps a level as strong with MCTS as it has always been. A change to that search moves it.
int NodesPerPlayout(int players) { return players == 2 ? 16 : 7; }

// What searches allocate beside the hash memory, the race and the coach included.
std::size_t WorkingMemory(int threads) { return std::size_t{64 + 4U * threads} << 20; }

std::vector<Move> MovesToSearch(const Position& position, const Limits& limits) {
  const std::vector<Move> legal = LegalMoves(position);
  std::vector<Move> asked = legal;
  std::erase_if(asked, [&](Move move) { return std::ranges::count(limits.only, move) == 0; });
  return asked.empty() ? legal : asked;
}

// Self-play seldom shows a network a one-sided game, and its guesses there can leave it going in
// circles.
bool IsOneSided(const Position& position, const Evaluation& classical) {
  return std::abs(Evaluator(classical, position).Lead()) >= classical.parameters().decided_lead;
}

Report ReportOnFinishedGame(const Position& position, const Evaluation& evaluation) {
  const std::optional<Seat> winner = position.outcome()->winner;
  Line line;
  if (winner) line.centimoves = *winner == position.side() ? kMaxLead : -kMaxLead;
  if (winner && *winner != position.side()) line.mate_plies = 0;
  line.chances = ChancesOf(evaluation, position, line.centimoves, position);
  return {.lines = {line}};
}

Report ReportOnSettledPlace(const Position& position, const Evaluation& evaluation) {
  Line line{.moves = {Move::Pass()},
            .centimoves = position.places()[position.turn()] == 1 ? kMaxLead : 0};
  line.chances = ChancesOf(evaluation, position, line.centimoves, position);
  return {.lines = {line}, .depth = 1, .selective_depth = 1};
}

// One search for a Player.
struct Task {
  const Position& position;
  const Evaluation& evaluation;
  SearchKind kind;
  const Preferences& preferences;
  std::vector<Move> moves;
  int lines = 1;
  std::optional<Move> race_move;
  bool skips_defences = false;  // Then a move that loses does not show that the game is lost
};

// Rivals that are far behind may well dawdle, and MCTS can wait for ever on the ladders that it
// expects them to build. Alpha-beta counts on no help, and with two players is the better without a
// network.
bool SuitsAlphaBeta(const Task& task) {
  const Evaluation& evaluation = task.evaluation;
  return evaluation.network() == nullptr &&
         (task.position.players() == 2 ||
          Evaluator(evaluation, task.position).Lead() >= evaluation.parameters().decided_lead);
}

Report Run(Task task, const Settings& settings, Budget& budget, Searchers& searchers,
           ThreadPool& threads, const OnReport& on_report) {
  task.preferences.Shuffle(task.moves);
  if (task.race_move) {
    std::stable_partition(task.moves.begin(), task.moves.end(),
                          [&](Move move) { return move == task.race_move; });
  }
  const RootMoves moves(task.position, std::move(task.moves));
  const auto as_asked = [&](Report report) {
    report.lines = moves.AsAsked(report.lines);
    report.lines.resize(std::min<std::size_t>(report.lines.size(), task.lines));
    if (task.skips_defences && report.lines[0].centimoves < 0) report.lines[0].mate_plies.reset();
    OrderLines(report.lines);
    return report;
  };
  std::vector<int> bonuses;
  bonuses.reserve(moves.to_search().size());
  for (const Move move : moves.to_search()) bonuses.push_back(task.preferences.BonusFor(move));
  OnReport listener;
  if (on_report) listener = [&](const Report& report) { on_report(as_asked(report)); };
  Searcher& searcher = searchers.Ready(task.kind, settings.seed);
  return as_asked(searcher.Search(
      {.position = task.position,
       .moves = moves.to_search(),
       .lines = std::min(task.lines, static_cast<int>(moves.to_search().size())),
       .race_move = task.race_move ? std::optional(moves.Searched(*task.race_move)) : std::nullopt,
       .bonuses = std::move(bonuses),
       .parameters = task.evaluation.parameters(),
       .evaluation = task.evaluation,
       .budget = budget,
       .memory = searchers.memory(),
       .threads = threads,
       .on_report = listener}));
}

}  // namespace

struct Player::Parts {
  Settings settings;
  ParameterSets parameter_sets;
  Searchers searchers;
  std::optional<Searchers> spare;
  ThreadPool threads;
  ThreadPool one_thread;  // For the levels, whose strength must not depend on the machine
  Race race;
  NetworkLibrary networks;
  std::optional<Evaluation> evaluation;
  std::optional<Evaluation> classical;
  Position evaluated;  // For its rules

  // What the hash memory holds is good only for one evaluation under one rule set.
  const Evaluation& EvaluationFor(const Position& position) {
    const Parameters& parameters = parameter_sets.For(position.players());
    const Network* network = settings.strength.Dial()
                                 ? networks.ForLevels(position.rules(), settings.eval)
                                 : networks.Strongest(position.rules(), settings.eval);
    if (!evaluation || evaluated.rules() != position.rules() || !evaluated.HasSameDraws(position) ||
        evaluation->network() != network || evaluation->parameters() != parameters) {
      evaluation.emplace(position, parameters, network);
      classical.emplace(position, parameters);
      evaluated = position;
      searchers.Invalidate();
    }
    return network != nullptr && IsOneSided(position, *classical) ? *classical : *evaluation;
  }

  // With a small, empty memory, for searches that must leave the main one as it is.
  Searchers& Spare() {
    if (!spare && !spare.emplace().memory().Resize(1).ok()) {
      spare.reset();
      throw std::bad_alloc();
    }
    spare->Forget();
    return *spare;
  }

  Report SearchFully(Task task, const Limits& limits, const Signals& signals,
                     const OnReport& on_report) {
    Budget budget(task.position, limits, settings, task.evaluation.parameters(), signals);
    const bool is_greedy = settings.search == SearchKind::kGreedy;
    const bool may_race = !is_greedy && task.lines == 1 && limits.only.empty();
    if (may_race) task.race_move = RaceMove(task, budget);
    task.skips_defences = is_greedy;
    // Clearing a large memory for the other searcher could cost the game on time.
    const bool hands_over = settings.search == SearchKind::kAuto && may_race && !limits.depth &&
                            !limits.mate_plies && task.kind == SearchKind::kMcts &&
                            SuitsAlphaBeta(task);
    if (hands_over) task.kind = SearchKind::kAlphaBeta;
    Report report =
        Run(task, settings, budget, hands_over ? Spare() : searchers, threads, on_report);
    if (may_race) KeepRacingIfLost(task.position, task.evaluation.parameters(), report.lines[0]);
    return report;
  }

  // Narrows the moves and the nodes to what the level allows.
  Report SearchAtLevel(const Task& whole, const Skill& skill, Limits limits, const Signals& signals,
                       const OnReport& on_report) {
    const Position& position = whole.position;
    // Chance follows the position, so that pondering or a take-back leaves a seeded game the same.
    Random random(SeedOrClock(settings.seed), position.key() + position.ply());
    Task task{
        position, whole.evaluation, whole.kind, whole.preferences,
        Candidates(position, whole.moves, whole.evaluation, skill, whole.preferences, random)};
    const bool plays_out = task.kind == SearchKind::kMcts;
    const std::int64_t nodes = std::int64_t{skill.nodes} * (80 + random.Below(41)) / 100 /
                               (plays_out ? NodesPerPlayout(position.players()) : 1);
    limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
    Budget budget(position, limits, settings, task.evaluation.parameters(), signals);
    const bool may_race = limits.only.empty();
    if (const auto move = may_race ? RaceMove(task, budget) : std::nullopt) task.moves = {*move};
    task.skips_defences = task.moves.size() < whole.moves.size();
    Report report =
        Run(task, settings, budget, searchers, one_thread, whole.lines == 1 ? on_report : nullptr);
    if (may_race && task.moves.size() > 1) {
      KeepRacingIfLost(position, task.evaluation.parameters(), report.lines[0]);
    }
    if (whole.lines > 1) AddOtherLines(whole, limits, signals, report);
    return report;
  }

  // A level has overlooked any better move, so its other lines are the best of those that are not.
  void AddOtherLines(Task task, const Limits& limits, const Signals& signals, Report& report) {
    const int wanted = task.lines - 1;
    std::erase(task.moves, report.lines[0].moves[0]);
    task.lines = static_cast<int>(task.moves.size());
    Budget budget(task.position, limits, settings, task.evaluation.parameters(), signals);
    Report others = Run(task, settings, budget, Spare(), one_thread, nullptr);
    const auto is_better = [&](const Line& line) {
      return line.centimoves > report.lines[0].centimoves;
    };
    const auto better = std::ranges::count_if(others.lines, is_better);
    const auto first = others.lines.begin() + std::min<int>(better, task.lines - wanted);
    report.lines.insert(report.lines.end(), first, first + wanted);
    OrderLines(report.lines);
    report.nodes += others.nodes;
    report.elapsed = others.elapsed;
  }

  std::optional<Move> RaceMove(const Task& task, Budget& budget) {
    if (!HasClearRun(task.position)) return std::nullopt;
    return race.BestMove(task.position, task.evaluation.parameters(), budget);
  }
};

int Player::MaxThreads() { return kHasThreads ? 1024 : 1; }

Player::Player() : parts_(std::make_unique<Parts>()) {
  if (!parts_->searchers.memory().Resize(kDefaultHashMib).ok()) throw std::bad_alloc();
}

Player::~Player() = default;

Settings& Player::settings() { return parts_->settings; }

ParameterSets& Player::parameters() { return parts_->parameter_sets; }

absl::Status Player::SetHashSize(int mebibytes) {
  if (mebibytes < 1 || mebibytes > kMaxHashMib) {
    return Invalid("Hash cannot be ", mebibytes, "; expected 1 to ", kMaxHashMib);
  }
  return parts_->searchers.memory().Resize(mebibytes, WorkingMemory(parts_->threads.size()));
}

absl::Status Player::SetThreads(int count) {
  if (count < 1 || count > MaxThreads()) {
    return Invalid("Threads cannot be ", count, "; expected 1 to ", MaxThreads());
  }
  const int old_count = parts_->threads.size();
  STARHOP_RETURN_IF_ERROR(parts_->threads.Resize(count));
  if (count <= old_count || CanAllocate(WorkingMemory(count))) return absl::OkStatus();
  STARHOP_RETURN_IF_ERROR(parts_->threads.Resize(old_count));
  return absl::ResourceExhaustedError(absl::StrCat(
      "Threads cannot be ", count, "; expected few enough to leave them memory to search with"));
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
  return parts_->networks.Strongest(rules, parts_->settings.eval);
}

const Network* Player::NetworkAt(const Position& position) {
  return parts_->EvaluationFor(position).network();
}

void Player::NewGame() {
  parts_->race = {};
  parts_->searchers.Forget();
}

Report Player::Search(const Position& position, const Limits& limits, const Signals& signals,
                      const OnReport& on_report) {
  Parts& parts = *parts_;
  const Evaluation& evaluation = parts.EvaluationFor(position);
  if (position.IsOver()) return ReportOnFinishedGame(position, evaluation);
  if (position.rules().has_later_places() && position.SideHasFinished(position.turn()))
    return ReportOnSettledPlace(position, evaluation);

  const std::optional<int> dial = parts.settings.strength.Dial(position.rules().sides());
  // A level's limit is its nodes, whatever the clock says.
  const SearchKind kind =
      SearchKindFor(parts.settings, position.players(), dial ? Limits{} : limits,
                    parts.searchers.memory().mebibytes());
  const Preferences preferences(position, parts.settings, kind);
  Task task{position, evaluation, kind, preferences, MovesToSearch(position, limits)};
  task.lines = std::clamp(parts.settings.lines, 1, static_cast<int>(task.moves.size()));
  return dial && parts.settings.search != SearchKind::kGreedy
             ? parts.SearchAtLevel(task, SkillAt(*dial), limits, signals, on_report)
             : parts.SearchFully(std::move(task), limits, signals, on_report);
}

BySeat<int> Player::Evaluate(const Position& position) {
  return Evaluator(parts_->EvaluationFor(position), position).Leads();
}

}  // namespace starhop
