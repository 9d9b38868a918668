// Engines limited by nodes play the same games again when the book starts over. Such a repeat is no
// new evidence.
#pragma once

#include <cstdint>

#include <absl/container/flat_hash_set.h>

#include "engine/record.h"

namespace starhop::match {

// A hash of the position that the opening led to, the moves from there, and the result.
std::uint64_t Fingerprint(const GameRecord& game);

class RepeatDetector {
 public:
  // The rounds after which both the openings and the seats come again; 0 if that is not known.
  void set_cycle(std::int64_t rounds) { cycle_ = rounds; }

  // Whether this is the first time that the fingerprint is given.
  bool IsNew(std::uint64_t fingerprint) { return seen_.insert(fingerprint).second; }

  // Call for each round in the order of the schedule.
  void EndRound(std::int64_t round, bool had_anything_new);

  // Once true, it stays so.
  bool only_repeats_left() const { return only_repeats_left_; }

 private:
  absl::flat_hash_set<std::uint64_t> seen_;
  std::int64_t cycle_ = 0;
  std::int64_t repeats_in_a_row_ = 0;
  bool only_repeats_left_ = false;
};

}  // namespace starhop::match
