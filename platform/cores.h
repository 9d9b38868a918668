// How much of the machine this process may use.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

// The CPUs of its affinity mask. One of each physical core comes before any second of a core.
std::vector<int> AllowedCpus();

// Their number, or fewer if a container's CPU quota allows fewer. At least 1.
int UsableCores();

// The least quota, in whole cores, of the control groups that `membership` lists as
// /proc/self/cgroup does, and of those above them. `root` is where they are mounted.
std::optional<int> CoreQuota(absl::string_view membership, const std::string& root);

}  // namespace starhop
