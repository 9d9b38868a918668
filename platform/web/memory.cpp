#include "platform/memory.h"

#include <unistd.h>

namespace starhop {

// Half of the 2 GiB that the module may grow to, since a failed allocation would end it.
std::optional<std::uint64_t> AvailableMemory() {
  constexpr std::uint64_t kMost = 1 << 30;
  const auto used = reinterpret_cast<std::uintptr_t>(sbrk(0));
  return used < kMost ? kMost - used : 0;
}

// There is one thread, and no say over pages.
void UseOneHeap() {}
void PreferHugePages(void* /*start*/, std::size_t /*size*/) {}

}  // namespace starhop
