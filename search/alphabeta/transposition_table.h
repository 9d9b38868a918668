#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/move.h"
#include "search/hash_memory.h"
#include "search/score.h"

namespace starhop {

// The transposition table. An entry is one atomic word, so threads share it without locks and
// never see half of a write.
class TranspositionTable {
 public:
  enum Bound : std::uint8_t { kUpper = 1, kLower = 2, kExact = kUpper | kLower };

  struct Entry {
    Move move = Move::Pass();  // May belong to another position whose key is much alike
    int score = 0;
    int depth = -1;
    int bound = 0;

    // A proven result holds at any depth. It is read back with its plies as its depth.
    bool is_proof() const { return IsResult(score) && (bound & ProvingBound()) != 0; }
    Bound ProvingBound() const { return score > 0 ? kLower : kUpper; }
  };

  // Entries from an earlier `generation` are the first to be replaced.
  TranspositionTable(HashMemory& memory, unsigned generation)
      : buckets_(memory.As<Bucket>()), generation_(generation & kGenerationMask) {}

  void Prefetch(std::uint64_t key) const { __builtin_prefetch(&BucketFor(buckets_, key)); }

  // An entry with no bound if there is none.
  Entry Find(std::uint64_t key) const {
    std::uint64_t found = 0;
    for (const Slot& slot : BucketFor(buckets_, key).slots) {
      const std::uint64_t word = Read(slot);
      found = Matches(word, key) ? word : found;
    }
    const Entry entry = Unpack(found);
    return entry.is_proof() && DepthField(found) != MoreKeyBits(key) ? Entry{} : entry;
  }

  void Store(std::uint64_t key, Entry entry);

  // How much holds entries of this generation.
  int PerMilleFull() const;

 private:
  // From the low bits: key 18, generation 5, bound 2, depth + 1 7, score 16, move 16. A proof
  // has 7 more bits of key in place of its depth, since a false one would be reported as a mate.
  static constexpr std::uint64_t kKeyMask = (1 << 18) - 1;
  static constexpr unsigned kGenerationMask = 31;

  using Slot = std::atomic<std::uint64_t>;
  struct alignas(32) Bucket {
    std::array<Slot, 4> slots;
  };

  static std::uint64_t Read(const Slot& slot) { return slot.load(std::memory_order_relaxed); }
  static bool Matches(std::uint64_t word, std::uint64_t key) {
    return ((word ^ key) & kKeyMask) == 0;
  }
  static unsigned DepthField(std::uint64_t word) { return word >> 25 & 127; }
  static unsigned MoreKeyBits(std::uint64_t key) { return key >> 18 & 127; }
  static Entry Unpack(std::uint64_t word) {
    Entry entry{.move = Move::FromCode(static_cast<std::uint16_t>(word >> 48)),
                .score = static_cast<std::int16_t>(word >> 32),
                .depth = static_cast<int>(DepthField(word)) - 1,
                .bound = static_cast<int>(word >> 23 & 3)};
    if (entry.is_proof()) entry.depth = PliesTo(entry.score);
    return entry;
  }
  std::uint64_t Pack(std::uint64_t key, const Entry& entry) const;
  int AgeOf(std::uint64_t word) const {
    return static_cast<int>((generation_ - (word >> 18)) & kGenerationMask);
  }

  std::span<Bucket> buckets_;
  unsigned generation_;
};

}  // namespace starhop
