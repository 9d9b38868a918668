#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include <absl/status/status.h>

namespace starhop {

// The one block that the Hash option sizes. Whichever searcher is in use lays its table over it.
class HashMemory {
 public:
  // The new block is all zero. On failure the old one stays. It grows only if `spare` more bytes
  // can then be had.
  absl::Status Resize(int mebibytes, std::size_t spare = 0);

  void Clear();

  int mebibytes() const { return static_cast<int>(size_ >> 20); }

  // For a type whose zero bytes mean "empty".
  template <class Bucket>
  std::span<Bucket> As() {
    used_ = true;
    return {reinterpret_cast<Bucket*>(block_.get()), size_ / sizeof(Bucket)};
  }

 private:
  struct Free {
    void operator()(std::byte* block) const;
  };

  std::unique_ptr<std::byte, Free> block_;
  std::size_t size_ = 0;
  bool used_ = false;
};

// Whether this many bytes could be allocated now.
bool CanAllocate(std::size_t bytes);

// Spreads keys evenly over any number of buckets by their high bits, with no division.
template <class Bucket>
Bucket& BucketFor(std::span<Bucket> buckets, std::uint64_t key) {
  __extension__ using Wide = unsigned __int128;
  return buckets[static_cast<std::size_t>(Wide{key} * buckets.size() >> 64)];
}

}  // namespace starhop
