// What the system says of its memory, and is told of ours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace starhop {

// About how many more bytes this process can fill, if the system says. A larger allocation may
// well succeed, and then get the process killed when it is used.
std::optional<std::uint64_t> AvailableMemory();

// Has all threads allocate from one heap. By default each may reserve 64 MiB of address space for
// its own, which soon meets a limit on that. Large blocks stay outside it, so that the holes they
// leave cannot make it grow. Call it before any thread starts.
void UseOneHeap();

inline constexpr std::size_t kHugePageSize = std::size_t{2} << 20;

// A hint that speeds up random access. `start` is aligned to kHugePageSize.
void PreferHugePages(void* start, std::size_t size);

}  // namespace starhop
