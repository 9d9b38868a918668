#include "engine/opening_maker.h"

#include <algorithm>

#include "engine/movegen.h"

namespace starhop {

Position Opening::End() const {
  Position position = start;
  for (const Move move : moves) position.Play(move);
  return position;
}

Move RandomForwardMove(const Position& position, Random& random) {
  const std::vector<Move> legal = LegalMoves(position);
  std::vector<Move> forward = legal;
  std::erase_if(forward, [&](Move move) { return DistanceGained(position, move) <= 0; });
  const std::vector<Move>& choices = forward.empty() ? legal : forward;
  return choices[random.Below(choices.size())];
}

OpeningMaker::OpeningMaker(const Rules& rules, std::uint64_t seed, std::optional<int> plies,
                           int most_rounds)
    : start_(rules), random_(seed) {
  constexpr int kLongestRounds = 30;  // Random play is still far from any finish
  constexpr std::array<int, 4> kUsualPlies = {8, 9, 8, 12};
  if (rules.round_limit > 0) most_rounds = std::min(most_rounds, rules.round_limit);
  most_plies_ = std::min(most_rounds / 2, kLongestRounds) * rules.players;
  plies_ = std::min(plies.value_or(kUsualPlies[PlayerCountIndex(rules.players)]), most_plies_);
}

Opening OpeningMaker::Next() {
  constexpr int kPatience = 64;
  while (true) {
    for (int tries = 0; tries < kPatience; ++tries) {
      if (std::optional<Opening> opening = Draw()) return *std::move(opening);
    }
    if (plies_ < most_plies_) {
      ++plies_;
    } else {
      seen_.assign(seen_.size(), false);
    }
  }
}

std::optional<Opening> OpeningMaker::Draw() {
  Opening opening{start_};
  Position position = start_;
  for (int ply = 0; ply < plies_ && !position.IsOver(); ++ply) {
    opening.moves.push_back(RandomForwardMove(position, random_));
    position.Play(opening.moves.back());
  }
  auto seen = seen_[position.key() % seen_.size()];
  if (seen || position.IsOver()) return std::nullopt;
  seen = true;
  return opening;
}

}  // namespace starhop
