#include "search/levels/style.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/jump_gains.h"
#include "engine/movegen.h"
#include "engine/route.h"

namespace starhop {
namespace {

// Centimoves at full zeal, for each row or hop.
constexpr int kRacersRow = 20;
constexpr int kRacersIndifference = 4;
constexpr int kBuildersRung = 18;
constexpr int kBuildersHop = 20;
constexpr int kBlockersRow = 20;

// For the racer, the builder and the blocker, at each of these ratings. A centimove is worth more
// Elo the better both sides play, and the top of the dial has no room to make up for it, so the
// zeal falls. `style_benchmark` measures what is lost.
constexpr std::array kRatings = {kGentlestElo, kLevelZeroElo, 1250, 1750,
                                 2400,         2700,          3000, kTopElo};
using ByRating = std::array<int, kRatings.size()>;
constexpr ByRating kZeal[] = {{100, 100, 100, 100, 70, 52, 35, 12},
                              {100, 100, 100, 100, 80, 62, 45, 24},
                              {100, 100, 100, 100, 100, 80, 60, 20}};
constexpr ByRating kEloLostWithSix[] = {{-40, 10, 75, 205, 270, 290, 170, 0},
                                        {0, -25, -35, -60, 60, 130, 120, 0},
                                        {10, -5, -30, -30, 150, 220, 220, 0}};
constexpr ByRating kEloLostWithTwo[] = {{-45, 35, 145, 255, 245, 255, 140, 0},
                                        {130, 50, -65, -65, 65, 112, 105, 0},
                                        {-30, -50, -130, -95, 40, 90, 105, 0}};

int At(const ByRating (&table)[3], Style style, int elo) {
  if (style == Style::kBalanced) return 0;
  const ByRating& values = table[static_cast<int>(style) - 1];
  const std::size_t above =
      std::lower_bound(kRatings.begin() + 1, kRatings.end() - 1, elo) - kRatings.begin();
  return values[above - 1] + (values[above] - values[above - 1]) * (elo - kRatings[above - 1]) /
                                 (kRatings[above] - kRatings[above - 1]);
}

// The last moves home are a puzzle with no room for taste.
constexpr int kPlainSteps = 16;

// The most that chance adds to a move, in centimoves, in each of the first rounds. Early departures
// often lead back to the same position, so the later ones get more.
constexpr std::array kVariety = {10, 10, 30, 40, 55};

// In rows, for each seat.
BySeat<int> LongestJumps(const Position& position) {
  BySeat<JumpGains> gains;
  FindJumpGains(position, gains);
  BySeat<int> rows{};
  for (Seat seat = 0; seat < position.players(); ++seat) {
    rows[seat] = 2 * std::ranges::max(std::span(gains[seat]).first(position.rules().marbles));
  }
  return rows;
}

int HopsOverOwnSide(const Position& position, Move move) {
  if (IsStep(move)) return 0;
  const Route route = ShortestRoute(position, move);
  int hops = 0;
  for (std::size_t hop = 1; hop < route.size(); ++hop) {
    const Axial twice = PlaceOf(route[hop - 1]) + PlaceOf(route[hop]);
    const Seat owner = *position.SeatAt(HoleAt({twice.q / 2, twice.r / 2}));
    hops += position.rules().AreOnOneSide(owner, position.turn()) ? 1 : 0;
  }
  return hops;
}

// The rungs of the ladder that would take `seat` furthest, were it to move.
int LadderAhead(Position position, Seat seat) {
  if (position.IsOver()) return 0;
  position.SetTurn(seat);
  MoveBuffer buffer;
  const std::span moves(buffer.data(), ListMoves(position, Heading::kOnward, buffer));
  const auto merit = [&](Move move) {
    return std::pair(DistanceGained(position, move), move.code());
  };
  return moves.empty() ? 0 : HopsOverOwnSide(position, std::ranges::max(moves, {}, merit));
}

}  // namespace

int EloLostTo(Style style, int elo, int sides) {
  const int with_two = At(kEloLostWithTwo, style, elo);
  const int with_six = At(kEloLostWithSix, style, elo);
  // In step with the share of the other sides, which runs from a half to five sixths.
  return with_two + (with_six - with_two) * 3 * (sides - 2) / (2 * sides);
}

Preferences::Preferences(const Position& position, const Settings& settings, SearchKind searcher)
    : position_(position), style_(settings.strength.style) {
  if (style_ != Style::kBalanced && position.StepsLeft(position.turn()) > kPlainSteps) {
    zeal_ = At(kZeal, style_, settings.strength.Elo().value_or(kTopElo));
    longest_jumps_ = LongestJumps(position);
  }
  // The levels have their own variety.
  if (settings.varies && !settings.strength.Dial() && position.round() <= std::ssize(kVariety)) {
    // MCTS leaves its favourite less readily.
    variety_ = kVariety[position.round() - 1] * (searcher == SearchKind::kMcts ? 3 : 2) / 2;
    seed_ = Random(SeedOrClock(settings.seed), position.key() + position.ply()).Next();
  }
}

int Preferences::BonusFor(Move move) const {
  if (move.is_pass()) return 0;
  int bonus = zeal_ == 0 ? 0 : StyleBonus(move) * zeal_ / 100;
  if (variety_ != 0) bonus += Random(seed_, move.code()).Below(variety_ + 1);
  return DistanceGained(position_, move) > 0 ? bonus : std::min(bonus, 0);
}

void Preferences::Shuffle(std::vector<Move>& moves) const {
  if (variety_ != 0) Random(seed_).Shuffle(moves);
}

int Preferences::StyleBonus(Move move) const {
  const Seat mover = position_.turn();
  const Position next = position_.After(move);
  if (style_ == Style::kBuilder) {
    return kBuildersRung * LadderAhead(next, mover) +
           kBuildersHop * std::max(0, HopsOverOwnSide(position_, move) - 2);
  }
  const BySeat<int> after = LongestJumps(next);
  int spoilt = 0;  // Negative if the move opens a road
  for (Seat seat = 0; seat < position_.players(); ++seat) {
    if (!position_.rules().AreOnOneSide(seat, mover) && !position_.HasFinished(seat))
      spoilt += longest_jumps_[seat] - after[seat];
  }
  // The evaluation gives credit for what is spoilt, and a racer takes it away.
  if (style_ == Style::kRacer)
    return kRacersRow * std::max(0, DistanceGained(position_, move)) - kRacersIndifference * spoilt;
  // To leave home opens a rival's target, which must never be a reason to stay.
  if (position_.map(mover).home.Has(move.from())) spoilt = std::max(spoilt, 0);
  // With more sides, the others share what a block gains, but not what it costs.
  return kBlockersRow * spoilt * 2 / position_.rules().sides();
}

}  // namespace starhop
