// Token buckets.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "gui/session/model/limits.h"

namespace starhop::gui {

class TokenBucket {
 public:
  // Whether one more event fits the rate. One that does not costs nothing.
  bool Admits(const Rate& rate, Instant now) {
    const double level = LevelAt(rate, now);
    if (level + 1 > rate.burst) return false;
    level_ = level + 1;
    filled_ = now;
    return true;
  }

  double LevelAt(const Rate& rate, Instant now) const {
    return std::max(
        0.0, level_ - std::chrono::duration<double>(now - filled_).count() * rate.per_second);
  }

 private:
  double level_ = 0;
  Instant filled_;
};

// A bucket for each address that has been heard from lately.
class RateByAddress {
 public:
  explicit RateByAddress(Rate rate) : rate_(rate) {}

  bool Admits(const std::string& address, Instant now) {
    if (buckets_.size() >= next_purge_) {
      std::erase_if(buckets_, [&](auto& entry) { return entry.second.LevelAt(rate_, now) == 0; });
      next_purge_ = 2 * buckets_.size() + 1000;
    }
    return buckets_[address].Admits(rate_, now);
  }

 private:
  Rate rate_;
  std::map<std::string, TokenBucket> buckets_;
  std::size_t next_purge_ = 0;
};

}  // namespace starhop::gui
