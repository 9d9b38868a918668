#include "search/greedy.h"

#include <algorithm>
#include <functional>

#include "engine/movegen.h"
#include "search/score.h"

namespace starhop {

void GreedySearcher::SetSeed(std::uint64_t seed) {
  if (seed != seed_) Forget();
  seed_ = seed;
}

Report GreedySearcher::Search(const Job& job) {
  if (!random_) random_.emplace(SeedOrClock(seed_));
  std::vector<Move> moves = job.moves;
  random_->Shuffle(moves);
  std::ranges::stable_sort(moves, std::greater(),
                           [&](Move move) { return DistanceGained(job.position, move); });
  job.budget.Spend(static_cast<int>(moves.size()));

  Report report{.depth = 1, .selective_depth = 1};
  for (int i = 0; i < job.lines; ++i) {
    Evaluator after(job.evaluation, job.position);
    after.Play(moves[i]);
    report.lines.push_back(job.MakeLine({moves[i]}, after.Score(), /*proven=*/true));
  }
  return job.Stamped(report);
}

}  // namespace starhop
