// Debian has no archive of Highway, whose vector code is all in headers. For a file that must
// stand alone, this supplies the rest: which of its targets the processor can run.
#include <cstdio>
#include <cstdlib>

#include <hwy/targets.h>

namespace hwy {
namespace {

std::int64_t forced_targets = 0;

std::int64_t DetectTargets() {
  std::int64_t targets = HWY_STATIC_TARGET | HWY_EMU128 | HWY_SCALAR;
#if HWY_ARCH_X86
// The argument must be a literal. The answer covers the operating system's support too.
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  __builtin_cpu_init();
  if (!(HAS("sse4.2") && HAS("pclmul") && HAS("aes"))) return targets;
  targets |= HWY_SSE4;
  if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma"))) return targets;
  targets |= HWY_AVX2;
  if (!(HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw"))) return targets;
  targets |= HWY_AVX3;
  if (HAS("avx512vnni") && HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512bitalg") &&
      HAS("avx512vpopcntdq") && HAS("vpclmulqdq")) {
    targets |= HWY_AVX3_DL;
  }
#undef HAS
#elif HWY_ARCH_ARM_A64
  targets |= HWY_NEON;
#endif
  return targets;
}

}  // namespace

std::int64_t SupportedTargets() { return forced_targets != 0 ? forced_targets : DetectTargets(); }

void SetSupportedTargetsForTest(std::int64_t targets) {
  forced_targets = targets;
  GetChosenTarget().DeInit();
}

ChosenTarget& GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}

void Abort(const char* file, int line, const char* format, ...) {
  std::fprintf(stderr, "%s:%d: %s\n", file, line, format);
  std::abort();
}

}  // namespace hwy
