#include "platform/memory.h"

#include <algorithm>
#include <fstream>
#include <string>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif
#include <sys/mman.h>

namespace starhop {

std::optional<std::uint64_t> AvailableMemory() {
  std::ifstream system("/proc/meminfo");
  std::string word;
  while (system >> word && word != "MemAvailable:") {
  }
  std::uint64_t kibibytes = 0;
  if (!(system >> kibibytes)) return std::nullopt;
  std::uint64_t available = kibibytes * 1024;
  for (const char* container_limit :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    std::uint64_t bytes = 0;
    if (std::ifstream(container_limit) >> bytes) available = std::min(available, bytes);
  }
  return available;
}

void UseOneHeap() {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1);
  // Left alone, glibc raises this to the largest block freed so far.
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
}

void PreferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
}

}  // namespace starhop
