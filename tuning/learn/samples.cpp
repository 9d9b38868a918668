#include "tuning/learn/samples.h"

#include <algorithm>
#include <cmath>

#include "search/eval/side_scorer.h"

namespace starhop {

void AppendSamples(const TrainingGame& game, double td_lambda, std::vector<Sample>& samples,
                   double own_gain) {
  Position position = game.start;
  for (const SearchedTurn& turn : game.turns) position.Play(turn.played);

  const int players = position.players();
  // An evaluation adds a finished seat's credit by itself, so that is left out of what it learns.
  static const ParameterSets kDefaults;
  const Parameters& parameters = kDefaults.For(players);
  const double per_turn = std::pow(td_lambda, 1.0 / players);
  BySeat<double> value{};
  bool known = game.result.has_value();
  if (known) std::ranges::copy(*game.result, value.begin());
  bool joined = false;
  for (std::size_t ply = game.turns.size(); ply-- > 0; joined = known) {
    const SearchedTurn& turn = game.turns[ply];
    position.Undo(turn.played);
    known = known && turn.played == turn.best;
    if (turn.standings) {
      const double later = known ? per_turn : 0;
      for (Seat seat = 0; seat < players; ++seat) {
        value[seat] = later * value[seat] + (1 - later) * (*turn.standings)[seat];
      }
      known = true;
    }
    if (!known) continue;
    value[game.own()] -= own_gain;
    Sample& sample = samples.emplace_back();
    sample.best = turn.best;
    sample.played = turn.played;
    sample.joined = joined;
    sample.turn = static_cast<std::uint8_t>(position.turn());
    sample.own = static_cast<std::uint8_t>(game.own());
    auto hole = sample.holes.begin();
    for (Seat seat = 0; seat < players; ++seat) {
      hole = std::ranges::copy(position.marbles(seat), hole).out;
      sample.standings[seat] = static_cast<std::int16_t>(std::lround(value[seat]) -
                                                         FinishCredit(position, seat, parameters));
    }
  }
}

std::vector<Segment> SplitIntoSegments(std::span<const Sample> samples, int players) {
  const std::size_t longest = 4 * players;
  std::vector<Segment> segments;
  for (; !samples.empty(); samples = samples.subspan(segments.back().size())) {
    std::size_t size = 1;
    while (size < std::min(longest, samples.size()) && samples[size].joined) ++size;
    segments.push_back(samples.first(size));
  }
  return segments;
}

}  // namespace starhop
