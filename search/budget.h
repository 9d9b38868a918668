// How long a search may go on.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

#include "engine/position.h"
#include "search/limits.h"
#include "search/parameters.h"
#include "search/settings.h"

namespace starhop {

using Microseconds = std::chrono::microseconds;

struct TimePlan {
  std::optional<Microseconds> soft;  // What an ordinary move deserves
  std::optional<Microseconds> hard;  // Never to be passed
};

TimePlan PlanTime(const Position& position, const Limits& limits, const Settings& settings,
                  const Parameters& parameters);

// Shared by a search's threads.
class Budget {
 public:
  static constexpr int kMaxDepth = 100;

  Budget(const Position& position, const Limits& limits, const Settings& settings,
         const Parameters& parameters, const Signals& signals);

  // For work that chooses no move, and so has no use for a clock.
  Budget(const Limits& limits, const Parameters& parameters, const Signals& signals);

  // Whether to end now rather than go deeper than `depth`, where the best move has `score`.
  // `instability` is in hundredths: about how often the best move has changed of late.
  bool IsEnough(int depth, int score, int instability) const;

  bool AllowsDepth(int depth) const {
    return depth <= std::min(kMaxDepth, limits_.depth.value_or(kMaxDepth));
  }

  bool AllowsNodes(std::int64_t nodes) const { return nodes <= limits_.nodes.value_or(nodes); }

  // Counts `nodes` searched and returns how many more may be before the next call: 0 for none.
  int Spend(int nodes);

  // Whether `percent` of what this move deserves, in time or nodes, has gone.
  bool HasSpent(int percent) const;

  void End() { ended_.store(true, std::memory_order_relaxed); }
  std::int64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  Microseconds elapsed() const;

 private:
  bool IsPast(std::optional<Microseconds> limit, int percent = 100) const;

  const Limits& limits_;
  const Parameters& parameters_;
  const Signals& signals_;
  TimePlan plan_;
  std::atomic<std::int64_t> nodes_ = 0;
  std::atomic<bool> ended_ = false;
};

// One thread's count of nodes. It turns to the shared budget only now and then.
class NodeCounter {
 public:
  // Slow nodes need a small `most_credit`, to notice a stop in time.
  void Start(Budget& budget, int most_credit = std::numeric_limits<int>::max()) {
    budget_ = &budget;
    most_credit_ = most_credit;
    used_ = 0;
    Settle();
  }

  void Count(int nodes = 1) {
    used_ += nodes;
    if (used_ >= allowed_) Settle();
  }

  // How many nodes may be counted before the budget has its say again.
  int credit() const { return allowed_ - used_; }

  // Brings the budget's count up to date. That renews the credit, which shapes a search, so no
  // call may depend on whether anyone listens.
  void Settle() {
    allowed_ = std::min(most_credit_, budget_->Spend(used_));
    used_ = 0;
  }

  bool is_spent() const { return allowed_ == 0; }

 private:
  Budget* budget_ = nullptr;
  int most_credit_ = 0;
  int used_ = 0;
  int allowed_ = 0;
};

}  // namespace starhop
