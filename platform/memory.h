// What the system says of its memory, and is told of ours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace starhop {

// About how many more bytes this process can fill, if the system says. A larger allocation may
// well succeed, and then get the process killed when it is used.
std::optional<std::uint64_t> AvailableMemory();

inline constexpr std::size_t kHugePageSize = std::size_t{2} << 20;

// A hint that speeds up random access. `start` is aligned to kHugePageSize.
void PreferHugePages(void* start, std::size_t size);

}  // namespace starhop
