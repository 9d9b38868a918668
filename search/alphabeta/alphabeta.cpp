#include "search/alphabeta/alphabeta.h"

#include <utility>

#include "search/alphabeta/worker.h"

namespace starhop {

Report AlphaBetaSearcher::Search(const Job& job) {
  const Table table(job.memory, ++generation_);
  memories_.resize(job.threads.size());
  std::vector<std::unique_ptr<Worker>> workers(job.threads.size());
  job.threads.Run([&](int thread) {
    std::unique_ptr<TreeSearch::Memory>& memory = memories_[thread];
    if (!memory) memory = std::make_unique_for_overwrite<TreeSearch::Memory>();
    workers[thread] = std::make_unique<Worker>(job, table, *memory);
    workers[thread]->Run(/*is_main=*/thread == 0);
  });

  const Worker* best = workers[0].get();
  for (const std::unique_ptr<Worker>& worker : workers) {
    if (worker->depth() > best->depth() && !IsWin(best->score())) best = worker.get();
  }
  return best->MakeReport();
}

void AlphaBetaSearcher::Forget() {
  generation_ = 0;
  for (const std::unique_ptr<TreeSearch::Memory>& memory : memories_) memory->history.Clear();
}

}  // namespace starhop
