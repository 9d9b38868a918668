#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/move.h"
#include "search/hash_memory.h"

namespace starhop {

// The transposition table. An entry is one atomic word, so threads share it without locks and
// never see half of a write.
class Table {
 public:
  enum Bound : std::uint8_t { kUpper = 1, kLower = 2, kExact = kUpper | kLower };

  struct Entry {
    Move move = Move::Pass();  // May belong to another position whose key is much alike
    int score = 0;
    int depth = -1;
    int bound = 0;
  };

  // Entries from an earlier `generation` are the first to be replaced.
  Table(HashMemory& memory, unsigned generation)
      : buckets_(memory.As<Bucket>()), generation_(generation & kGenerationMask) {}

  void Prefetch(std::uint64_t key) const { __builtin_prefetch(&BucketFor(buckets_, key)); }

  // An entry with no bound if there is none.
  Entry Find(std::uint64_t key) const {
    std::uint64_t found = 0;
    for (std::uint64_t& slot : BucketFor(buckets_, key).slots) {
      const std::uint64_t word = Read(slot);
      found = Matches(word, key) ? word : found;
    }
    return Unpack(found);
  }

  void Store(std::uint64_t key, Entry entry);

  // How much holds entries of this generation.
  int PerMilleFull() const;

 private:
  // From the low bits: key 18, generation 5, bound 2, depth + 1 7, score 16, move 16.
  static constexpr std::uint64_t kKeyMask = (1 << 18) - 1;
  static constexpr unsigned kGenerationMask = 31;

  struct alignas(32) Bucket {
    std::array<std::uint64_t, 4> slots;
  };

  static std::uint64_t Read(std::uint64_t& slot) {
    return std::atomic_ref(slot).load(std::memory_order_relaxed);
  }
  static bool Matches(std::uint64_t word, std::uint64_t key) {
    return ((word ^ key) & kKeyMask) == 0;
  }
  static Entry Unpack(std::uint64_t word) {
    return {.move = Move::FromCode(static_cast<std::uint16_t>(word >> 48)),
            .score = static_cast<std::int16_t>(word >> 32),
            .depth = static_cast<int>(word >> 25 & 127) - 1,
            .bound = static_cast<int>(word >> 23 & 3)};
  }
  std::uint64_t Pack(std::uint64_t key, const Entry& entry) const;
  int AgeOf(std::uint64_t word) const {
    return static_cast<int>((generation_ - (word >> 18)) & kGenerationMask);
  }

  std::span<Bucket> buckets_;
  unsigned generation_;
};

}  // namespace starhop
