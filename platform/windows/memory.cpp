#include "platform/memory.h"

#include <algorithm>

#include <windows.h>

namespace starhop {

std::optional<std::uint64_t> AvailableMemory() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  if (GlobalMemoryStatusEx(&status) == 0) return std::nullopt;
  return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

// A process has one heap here already.
void UseOneHeap() {}

// Large pages need a privilege that users seldom have.
void PreferHugePages(void* /*start*/, std::size_t /*size*/) {}

}  // namespace starhop
