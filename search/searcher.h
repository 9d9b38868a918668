// What every way of choosing a move has in common.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/position.h"
#include "search/budget.h"
#include "search/eval/evaluator.h"
#include "search/hash_memory.h"
#include "search/report.h"
#include "search/thread_pool.h"

namespace starhop {

// One search, and all that it may use. The position is not a finished game.
struct Job {
  const Position& position;
  const std::vector<Move>& moves;  // Those to choose among: legal, and at least one
  int lines;                       // How many to report: no more than there are moves
  std::optional<Move> race_move;   // One of `moves`, to be played unless it is proven to lose
  // For each of `moves`: centimoves that count in choosing it, but not in its reported score.
  std::vector<int> bonuses;
  const Parameters& parameters;
  const Evaluation& evaluation;
  Budget& budget;
  HashMemory& memory;  // All zero, or as this searcher left it under the same rules
  ThreadPool& threads;
  const OnReport& on_report;

  // `score` is the mover's. A result is reported as one only if it is `proven`, and `sequence`
  // plays it out.
  Line MakeLine(std::vector<Move> sequence, int score, bool proven) const;

  // The move to prefer among those that lose equally late.
  Move MoveWhenLost() const;

  // Calls `task(i)` on each thread i. A helper that finds no memory leaves the work to the others.
  void OnEveryThread(const std::function<void(int)>& task) const;

  // Fills in the nodes and the time.
  Report Stamped(Report report) const;
};

class Searcher {
 public:
  virtual ~Searcher() = default;

  // Called on one thread, which may use the job's others until it returns.
  virtual Report Search(const Job& job) = 0;

  // Drops whatever it keeps outside the hash memory.
  virtual void Forget() = 0;
};

}  // namespace starhop
