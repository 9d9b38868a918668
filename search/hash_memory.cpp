#include "search/hash_memory.h"

#include <cstring>
#include <new>

#include <absl/strings/str_cat.h>

#include "platform/memory.h"

namespace starhop {
namespace {

constexpr std::align_val_t kAlignment{kHugePageSize};

}  // namespace

void HashMemory::Free::operator()(std::byte* block) const { ::operator delete(block, kAlignment); }

absl::Status HashMemory::Resize(int mebibytes, std::size_t spare) {
  const std::uint64_t size = static_cast<std::uint64_t>(mebibytes) << 20;
  if (size == size_) {
    Clear();
    return absl::OkStatus();
  }
  const std::optional<std::uint64_t> available = AvailableMemory();
  if (available && size > *available + size_) {
    return absl::ResourceExhaustedError(absl::StrCat("Hash cannot be ", mebibytes,
                                                     " MiB; expected at most the ",
                                                     (*available + size_) >> 20, " MiB available"));
  }
  const bool leaves_enough = size < size_ || CanAllocate(size - size_ + spare);
  void* block = leaves_enough ? ::operator new(size, kAlignment, std::nothrow) : nullptr;
  if (block == nullptr) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "Hash cannot be ", mebibytes, " MiB; expected a size that the system will allocate"));
  }
  block_.reset(static_cast<std::byte*>(block));
  size_ = size;
  PreferHugePages(block, size);
  // Touching every page now keeps page faults out of a timed search.
  used_ = true;
  Clear();
  return absl::OkStatus();
}

bool CanAllocate(std::size_t bytes) {
  void* volatile block = ::operator new(bytes, std::nothrow);  // Or the call may be optimised away
  const bool allocated = block != nullptr;
  ::operator delete(block);
  return allocated;
}

void HashMemory::Clear() {
  if (used_) std::memset(block_.get(), 0, size_);
  used_ = false;
}

}  // namespace starhop
