#include "tuning/match/results/repeats.h"

#include <algorithm>

#include "engine/random.h"

namespace starhop::match {

std::uint64_t Fingerprint(const GameRecord& game) {
  Position position = game.start;
  auto played = game.moves.begin();
  for (; played != game.moves.end() && played->from_book; ++played) position.Play(played->move);
  std::uint64_t hash = Scramble(position.key());
  for (; played != game.moves.end(); ++played) hash = Scramble(hash + played->move.code());
  return Scramble(Scramble(hash + static_cast<int>(game.result.kind)) + game.result.seat);
}

// Nothing says whether an engine always repeats itself, so a whole cycle of repeats is taken as the
// sign. A very short one could repeat by chance, and a long one need not be played to its end.
void RepeatDetector::EndRound(std::int64_t round, bool had_anything_new) {
  constexpr std::int64_t kFewestRepeats = 5, kMostRepeats = 100;
  // Within the first cycle a repeat is an opening that the book has twice, and others may follow.
  repeats_in_a_row_ = had_anything_new || round < cycle_ ? 0 : repeats_in_a_row_ + 1;
  const std::int64_t enough =
      cycle_ == 0 ? kMostRepeats : std::clamp(cycle_, kFewestRepeats, kMostRepeats);
  if (repeats_in_a_row_ >= enough) only_repeats_left_ = true;
}

}  // namespace starhop::match
