#include "search/alphabeta/alphabeta.h"

#include <utility>

#include "search/alphabeta/worker.h"

namespace starhop {

Report AlphaBetaSearcher::Search(const Job& job) {
  const TranspositionTable tt(job.memory, ++generation_);
  memories_.resize(job.threads.size());
  std::vector<std::unique_ptr<Worker>> workers(job.threads.size());
  job.OnEveryThread([&](int thread) {
    std::unique_ptr<TreeSearch::Memory>& memory = memories_[thread];
    if (!memory) memory = std::make_unique_for_overwrite<TreeSearch::Memory>();
    auto worker = std::make_unique<Worker>(job, tt, *memory);
    worker->Run(/*is_main=*/thread == 0);
    workers[thread] = std::move(worker);
  });

  const Worker* best = workers[0].get();
  for (const std::unique_ptr<Worker>& worker : workers) {
    if (worker && worker->depth() > best->depth() && !IsWin(best->score())) best = worker.get();
  }
  return best->MakeReport();
}

void AlphaBetaSearcher::Forget() {
  generation_ = 0;
  for (const std::unique_ptr<TreeSearch::Memory>& memory : memories_) {
    if (memory) memory->history.Clear();
  }
}

}  // namespace starhop
