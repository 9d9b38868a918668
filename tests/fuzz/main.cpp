#include <cstddef>
#include <cstdint>

#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  starhop::fuzz::STARHOP_FUZZ_TARGET::Try({reinterpret_cast<const char*>(data), size});
  return 0;
}
