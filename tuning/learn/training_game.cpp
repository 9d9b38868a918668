#include "tuning/learn/training_game.h"

#include <algorithm>
#include <functional>
#include <memory>

#include "engine/movegen.h"
#include "search/eval/evaluator.h"
#include "search/race/finish.h"
#include "tuning/learn/league.h"
#include "tuning/learn/one_ply_search.h"
#include "tuning/learn/small_search.h"

namespace starhop {
namespace {

constexpr int kLongestGameRounds = 120;
constexpr int kMostOpeningRounds = 6;
constexpr int kFarFromHomeMoves = 30;
constexpr int kLeastEngineNodes = 100;

// Picks the best of a few random moves: the fewer, the worse it plays.
Move CasualMove(const Position& position, const std::vector<Move>& moves, int draws,
                Random& random) {
  Move best = moves[random.Below(moves.size())];
  while (--draws > 0) {
    const Move move = moves[random.Below(moves.size())];
    if (DistanceGained(position, move) > DistanceGained(position, best)) best = move;
  }
  return best;
}

// How one seat falls short of its search, so that the data covers what people and weak bots do.
class Handicap {
 public:
  Handicap(const Position& start, Seat seat, Random& random) {
    const int kind = random.Below(100 * start.players() / 2);
    lapses_per_mille_ = kind < 5 ? 350 : (kind < 40 ? 40 : 16) / start.players();
    if (kind < 5 || kind >= 12) return;
    // A straggler or two left late, or a camp kept for long.
    std::vector<Hole> home(start.marbles(seat).begin(), start.marbles(seat).end());
    std::ranges::sort(home, std::greater(), [&](Hole hole) {
      return start.map(seat).distance[hole] * kHoleCodes + hole;
    });
    home.resize(6);
    random.Shuffle(home);
    home.resize(kind < 10 ? 1 + random.Below(2) : 3 + random.Below(4));
    for (const Hole hole : home) parked_.Add(hole);
    parked_until_ = 15 + random.Below(45);
  }

  Move Choose(const Position& position, Move best, Random& random) const {
    const auto is_parked = [&](Move move) {
      return position.round() < parked_until_ && parked_.Has(move.from());
    };
    const bool lapses = random.Below(1000) < lapses_per_mille_;
    if (!lapses && !is_parked(best)) return best;
    std::vector<Move> moves = LegalMoves(position);
    std::erase_if(moves, is_parked);
    return moves.empty() ? best
                         : CasualMove(position, moves, 2 + random.Below(lapses ? 12 : 40), random);
  }

 private:
  int lapses_per_mille_ = 0;
  HoleSet parked_;
  int parked_until_ = 0;
};

// With two players the score says it all. With more it is only the mover's, and a fearful one, so
// the label is the evaluation after the move that the search chose.
std::optional<Standings> Label(const Position& position, const Line& line,
                               const Evaluation& evaluation) {
  if (StandsForResult(line.centimoves)) return std::nullopt;
  if (position.players() > 2 || !position.rules().ends_at_first_finish()) {
    Evaluator evaluator(evaluation, position);
    return LabelAfter(evaluator, line.moves[0]);
  }
  BySeat<int> values{};
  values[position.turn()] = line.centimoves;
  return AgainstSeatA(values, position.players());
}

// The engine's own search as a teacher.
class EngineSearch : public Teacher {
 public:
  EngineSearch(Player& player, const Evaluation& evaluation, std::int64_t nodes)
      : player_(player), evaluation_(evaluation), nodes_(nodes) {
    player_.NewGame();
  }

  SearchedTurn At(const Position& position) override {
    const Line line = player_.Search(position, {.nodes = nodes_}).lines[0];
    return {line.moves[0], line.moves[0], Label(position, line, evaluation_)};
  }

  void Play(Move /*move*/) override {}

 private:
  Player& player_;
  const Evaluation& evaluation_;
  std::int64_t nodes_;
};

// When each seat got home, or would have from the position before the last move.
Standings Margins(const Position& end, Move last, const Parameters& parameters) {
  Position position = end;
  position.Undo(last);
  const int players = position.players();
  const Seat mover = position.turn();
  BySeat<int> values{};
  for (Seat seat = 0; seat < players; ++seat) {
    if (end.HasFinished(seat)) {
      values[seat] = 100 * end.PliesSinceFinish(seat) / players;
      continue;
    }
    position.SetTurn(seat);
    const int found = static_cast<int>(
        FindFinish(position, parameters, players == 2 ? 32 : 16, kFarFromHomeMoves).moves.size());
    // Marbles held still can bar the way for good, so a guess from the distance bounds the answer.
    const int steps = position.StepsLeft(seat);
    const int moves =
        found > 0 ? std::min(found, 2 + steps) : std::min(3 + steps / 2, kFarFromHomeMoves);
    const int wait = TurnsBetween(position.SeatAfter(mover), seat, players) + 1;
    values[seat] = -100 * (moves - 1) - 100 * wait / players;
  }
  return AgainstSeatA(values, players);
}

}  // namespace

TrainingGame PlayTrainingGame(Player& player, const ShardHeader& header, std::uint32_t number) {
  Random random(header.seed, number);
  Position position(header.rules);
  std::vector<Handicap> handicaps;
  handicaps.reserve(position.players());
  for (Seat seat = 0; seat < position.players(); ++seat)
    handicaps.emplace_back(position, seat, random);
  for (int plies = 2 + random.Below(kMostOpeningRounds * position.players() - 1); plies > 0;
       --plies) {
    const Move move = CasualMove(position, LegalMoves(position), 2 + random.Below(6), random);
    // One marble can win early by plugging the only gap in a home that is still full.
    if (!position.After(move).finish_order().empty()) break;
    position.Play(move);
  }

  const Parameters& parameters = player.parameters().For(position.players());
  const Evaluation evaluation(position, parameters, player.NetworkFor(header.rules));
  TrainingGame game{.number = number, .start = position};
  const auto nodes = static_cast<int>(header.nodes);
  const auto make_teacher = [&](const Evaluation& with) -> std::unique_ptr<Teacher> {
    if (nodes <= OnePlySearch::kMostNodes) return std::make_unique<OnePlySearch>(with, nodes);
    // The player has only the one network, so other rivals get the most of the small search.
    if (nodes >= kLeastEngineNodes && &with == &evaluation)
      return std::make_unique<EngineSearch>(player, with, nodes);
    const int playouts = std::min(nodes, kLeastEngineNodes - 1) - OnePlySearch::kMostNodes;
    return std::make_unique<SmallSearch>(with, position.players(), playouts, random);
  };
  const std::unique_ptr<Teacher> teacher =
      evaluation.has_roles()
          ? std::make_unique<League>(position, evaluation, game.own(), make_teacher, random)
          : make_teacher(evaluation);
  while (position.round() <= kLongestGameRounds && !game.result) {
    SearchedTurn turn = teacher->At(position);
    if (turn.standings)
      turn.played = handicaps[position.turn()].Choose(position, turn.best, random);
    game.turns.push_back(turn);
    position.Play(turn.played);
    teacher->Play(turn.played);
    if (position.IsOver()) game.result = Margins(position, turn.played, parameters);
  }
  return game;
}

}  // namespace starhop
