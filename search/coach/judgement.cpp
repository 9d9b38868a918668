#include "search/coach/judgement.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/movegen.h"
#include "search/race/race.h"
#include "search/score.h"

namespace starhop::coach {
namespace {

constexpr int kOneMove = 100;

// Two searches of equal moves often differ by this much, which late in a game is a large chance.
constexpr int kSearchNoise = 30;

struct Threshold {
  Verdict verdict;
  int chance;  // Thousandths with two players. With more players a fair share is less, and so is
               // this
  int loss;    // Chances hardly move in a decided game, and then this is what counts
};

constexpr std::array<Threshold, 3> kThresholds = {{{Verdict::kBlunder, 300, 4 * kOneMove},
                                                   {Verdict::kMistake, 150, 2 * kOneMove},
                                                   {Verdict::kInaccuracy, 70, kOneMove}}};

// Far more than any game has if the line proves nothing of the kind.
int PliesToWin(const Line& line) { return line.mate_plies > 0 ? *line.mate_plies : kInfinity; }
int PliesToLoss(const Line& line) {
  return line.mate_plies.value_or(0) < 0 ? -*line.mate_plies : kInfinity;
}

int RaceLoss(const Position& position, const Prospect& played, const Prospect& best) {
  if (played.moves_to_fill && best.moves_to_fill) {
    return kOneMove * (*played.moves_to_fill - *best.moves_to_fill);
  }
  // A move gains about two steps.
  return (DistanceGained(position, best.move()) - DistanceGained(position, played.move())) *
         kOneMove / 2;
}

int LossOf(const Position& position, const Prospect& played, const Prospect& best,
           int chance_lost) {
  const int players = position.players();
  const bool counted = played.moves_to_fill && best.moves_to_fill && HasClearRun(position);
  if (!SeesTheEnd(played.line) && !SeesTheEnd(best.line)) {
    return counted ? RaceLoss(position, played, best)
                   : best.line.centimoves - played.line.centimoves;
  }
  if (played.line.mate_plies > 0) {
    const int delay = std::max(0, PliesToWin(played.line) - PliesToWin(best.line));
    return kOneMove * ((delay + players - 1) / players);
  }
  // A later place is lost with no change in the chance of first.
  const bool costs_a_place = position.rules().has_later_places() && SeesTheEnd(played.line) &&
                             played.line.centimoves < 0 && best.line.centimoves > 0;
  if (chance_lost < 0) return 0;
  // Whatever the race says, these cost a move.
  const bool matters =
      costs_a_place ||
      VerdictOn(chance_lost, kSearchNoise, position.rules().sides()) > Verdict::kGood ||
      PliesToWin(best.line) == 1 ||
      PliesToLoss(played.line) < std::min(players + 1, PliesToLoss(best.line));
  return std::max(RaceLoss(position, played, best), matters ? kOneMove : 0);
}

}  // namespace

Verdict VerdictOn(int chance_lost, int loss, int sides) {
  if (loss <= 0) return Verdict::kBest;
  if (loss < kSearchNoise) return Verdict::kGood;
  for (const Threshold& threshold : kThresholds) {
    if (chance_lost * sides >= threshold.chance * 2 || loss >= threshold.loss) {
      return threshold.verdict;
    }
  }
  return Verdict::kGood;
}

bool SeesTheEnd(const Line& line) { return std::abs(line.centimoves) >= kMaxLead - kMaxPly; }

Judgement Compare(const Position& position, const Prospect& played, const Prospect& best) {
  const Seat mover = position.turn();
  const int chance_lost = best.line.chances.win[mover] - played.line.chances.win[mover];
  const int loss = played.move() == best.move() ? 0 : LossOf(position, played, best, chance_lost);
  if (loss <= 0) return {.played = played, .best = played};
  Judgement judgement{played, best, VerdictOn(chance_lost, loss, position.rules().sides()), loss};
  // Early on with many players, half a move hardly shows in the chances.
  if (DistanceGained(position, played.move()) < 0 && loss >= kOneMove / 2)
    judgement.verdict = std::max(judgement.verdict, Verdict::kInaccuracy);
  // A counted race outranks the searches' guesses, so the slower move cannot have the better
  // chance.
  if (chance_lost < 0) judgement.best.line.chances = played.line.chances;
  return judgement;
}

}  // namespace starhop::coach
