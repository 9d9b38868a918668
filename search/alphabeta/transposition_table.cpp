#include "search/alphabeta/transposition_table.h"

#include <limits>

namespace starhop {

void TranspositionTable::Store(std::uint64_t key, Entry entry) {
  constexpr int kDepthPerAge = 4;
  constexpr int kDepthWorthKeeping = 4;
  Slot* victim = nullptr;
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : BucketFor(buckets_, key).slots) {
    const std::uint64_t word = Read(slot);
    const Entry old = Unpack(word);
    if (Matches(word, key)) {
      const bool much_deeper = old.depth >= entry.depth + kDepthWorthKeeping;
      if (much_deeper && AgeOf(word) == 0 && entry.bound != kExact && !entry.is_proof()) return;
      if (entry.move.is_pass()) entry.move = old.move;
      victim = &slot;
      break;
    }
    const int worth =
        word == 0 ? std::numeric_limits<int>::min() : old.depth - kDepthPerAge * AgeOf(word);
    victim = worth < least_worth ? &slot : victim;
    least_worth = worth < least_worth ? worth : least_worth;
  }
  victim->store(Pack(key, entry), std::memory_order_relaxed);
}

int TranspositionTable::PerMilleFull() const {
  int count = 0;
  for (Bucket& bucket : buckets_.first(250)) {
    for (Slot& slot : bucket.slots) {
      const std::uint64_t word = Read(slot);
      count += word != 0 && AgeOf(word) == 0 ? 1 : 0;
    }
  }
  return count;
}

std::uint64_t TranspositionTable::Pack(std::uint64_t key, const Entry& entry) const {
  const unsigned bound = entry.is_proof() ? entry.ProvingBound() : entry.bound;
  const unsigned depth = entry.is_proof() ? MoreKeyBits(key) : entry.depth + 1;
  const unsigned low = generation_ << 18 | bound << 23 | depth << 25;
  return (key & kKeyMask) | low | std::uint64_t{static_cast<std::uint16_t>(entry.score)} << 32 |
         std::uint64_t{entry.move.code()} << 48;
}

}  // namespace starhop
