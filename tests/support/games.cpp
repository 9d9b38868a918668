#include "tests/support/games.h"

#include <algorithm>
#include <stdexcept>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop {
namespace {

Hole ImageOf(Hole hole, int turns, bool mirrored) {
  return HoleAt(Turned(mirrored ? Mirrored(PlaceOf(hole)) : PlaceOf(hole), turns));
}

// None if some seat would land on a point where nobody sits.
std::optional<Image> MakeImage(const Position& position, int turns, bool mirrored) {
  const int players = position.players();
  BySeat<Seat> seats{};
  std::vector<std::vector<Hole>> armies(players);
  for (Seat seat = 0; seat < players; ++seat) {
    const Hole tip = ImageOf(HoleAt(TipOf(position.map(seat).home_point)), turns, mirrored);
    while (!position.map(seats[seat]).home.Has(tip)) {
      if (++seats[seat] == players) return std::nullopt;
    }
    for (const Hole hole : position.marbles(seat)) {
      armies[seats[seat]].push_back(ImageOf(hole, turns, mirrored));
    }
  }
  std::vector<Seat> finished;
  for (const Seat seat : position.finish_order()) finished.push_back(seats[seat]);
  return Image{Position::FromArmies(position.rules(), armies, seats[position.turn()],
                                    position.round(), finished)
                   .value(),
               seats, turns, mirrored};
}

}  // namespace

Position At(absl::string_view fen, const Rules& rules) { return ParseFen(fen, rules).value(); }

Move MoveIn(const Position& position, absl::string_view text) {
  return ParseMove(position, text).value();
}

Move MoveBetween(const Position& before, const Position& after) {
  for (const Move move : LegalMoves(before)) {
    if (before.After(move).key() == after.key()) return move;
  }
  throw std::invalid_argument("no move leads there");
}

std::vector<Rules> AllRuleSets() {
  std::vector<Rules> sets = {Rules{}};
  for (const RuleOption& option : RuleOptions()) {
    for (const Rules& base : std::vector(sets)) {
      for (int value = 1; value < std::ssize(option.values); ++value) {
        Rules rules = base;
        option.set(rules, value);
        if (CheckRules(rules).ok()) sets.push_back(rules);
      }
    }
  }
  return sets;
}

std::vector<Rules> MixedRuleSets() {
  const std::vector<Rules> all = AllRuleSets();
  std::vector<Rules> sets;
  std::ranges::copy_if(all, std::back_inserter(sets), &Rules::ends_at_first_finish);
  Random random(1);
  for (const Rules& base : std::vector(sets)) {
    std::vector<Rules> kin;
    std::ranges::copy_if(all, std::back_inserter(kin), [&](Rules rules) {
      const bool is_new = !rules.ends_at_first_finish();
      rules.teams = base.teams;
      rules.play_on = base.play_on;
      return is_new && rules == base;
    });
    sets.push_back(kin[random.Below(kin.size())]);
  }
  return sets;
}

std::vector<Position> RandomGame(const Rules& rules, std::uint64_t seed, int most_plies) {
  Random random(seed);
  std::vector<Position> game = {Position(rules)};
  while (!game.back().IsOver() && game.back().ply() < most_plies) {
    const Position& position = game.back();
    const std::vector<Move> moves = LegalMoves(position);
    Move best = moves[random.Below(moves.size())];
    for (int draws = random.Below(40); draws > 0; --draws) {
      const Move move = moves[random.Below(moves.size())];
      if (DistanceGained(position, move) > DistanceGained(position, best)) best = move;
    }
    game.push_back(position.After(best));
  }
  return game;
}

Move Image::Of(Move move) const {
  if (move.is_pass()) return move;
  return {ImageOf(move.from(), turns, mirrored), ImageOf(move.to(), turns, mirrored)};
}

std::vector<Image> ImagesOf(const Position& position) {
  std::vector<Image> images;
  for (const bool mirrored : {false, true}) {
    for (int turns = 0; turns < kPointCount; ++turns) {
      if (auto image = MakeImage(position, turns, mirrored)) images.push_back(*image);
    }
  }
  return images;
}

std::string Describe(const Position& position) {
  std::string text = FenOf(position);
  for (const auto& [name, value] : ChangedRules(position.rules())) {
    absl::StrAppend(&text, " ", name, "=", value);
  }
  return text;
}

void PrintTo(Move move, std::ostream* out) { *out << MoveText(move); }
void PrintTo(const Position& position, std::ostream* out) { *out << Describe(position); }

}  // namespace starhop
