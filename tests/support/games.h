// Positions, rule sets and seeded games that tests share.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include "engine/position.h"

namespace starhop {

// These abort with the parser's message if the text is wrong.
Position At(absl::string_view fen, const Rules& rules = {});
Move MoveIn(const Position& position, absl::string_view text);

// The move that leads from one position to the next.
Move MoveBetween(const Position& before, const Position& after);

// Every playable combination of the house rules, at the default round limit.
std::vector<Rules> AllRuleSets();

// Fewer, for costly tests: each of those without teams or playing on, and each again with some
// choice of these two.
std::vector<Rules> MixedRuleSets();

// The positions of one game, from the start to its end or `most_plies`. Moves are random with a
// pull forwards, so the game passes through the crowd in the middle and on to the targets.
std::vector<Position> RandomGame(const Rules& rules, std::uint64_t seed, int most_plies);

// A position turned, and perhaps mirrored, with its seats renamed to match.
struct Image {
  Position position;
  BySeat<Seat> seats;  // What each seat of the original is called here
  int turns;
  bool mirrored;

  Move Of(Move move) const;
};

// One image for each symmetry of the table, the identity included.
std::vector<Image> ImagesOf(const Position& position);

// The FEN and the house rules, for a failure's message.
std::string Describe(const Position& position);

void PrintTo(Move move, std::ostream* out);
void PrintTo(const Position& position, std::ostream* out);

}  // namespace starhop
