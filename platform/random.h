// Randomness from the system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace starhop {

// Fit for secrets. At most 256 bytes.
std::string RandomBytes(std::size_t count);

// Short enough to type again.
std::uint32_t FreshSeed();

}  // namespace starhop
