#include "platform/random.h"

#include <cstdlib>
#include <cstring>

#include <unistd.h>

namespace starhop {

std::string RandomBytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (getentropy(bytes.data(), count) != 0) std::abort();
  return bytes;
}

std::uint32_t FreshSeed() {
  std::uint32_t seed = 0;
  std::memcpy(&seed, RandomBytes(sizeof seed).data(), sizeof seed);
  return seed;
}

}  // namespace starhop
