// Which vector instructions the kernels use. The best that the processor has is the default.
#pragma once

#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

namespace starhop {

// The targets that this build can run here, best first. The last is portable code.
const std::vector<std::string>& VectorTargets();

// For tests and benchmarks. No kernel may be running on another thread.
absl::Status UseVectorTarget(absl::string_view name);

}  // namespace starhop
