#include "engine/vector_target.h"

#include <cstdint>

#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <hwy/highway.h>

#include "base/text.h"

namespace starhop {
namespace {

const std::vector<std::int64_t>& Runnable() {
  static const std::vector<std::int64_t> kTargets = hwy::SupportedAndGeneratedTargets();
  return kTargets;
}

}  // namespace

const std::vector<std::string>& VectorTargets() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names;
    for (const std::int64_t target : Runnable()) names.emplace_back(hwy::TargetName(target));
    return names;
  }();
  return kNames;
}

absl::Status UseVectorTarget(absl::string_view name) {
  for (const std::int64_t target : Runnable()) {
    if (!absl::EqualsIgnoreCase(hwy::TargetName(target), name)) continue;
    hwy::SetSupportedTargetsForTest(target);
    return absl::OkStatus();
  }
  return Invalid(Quoted(name), " is not a vector target of this machine; expected one of ",
                 absl::StrJoin(VectorTargets(), ", "));
}

}  // namespace starhop
