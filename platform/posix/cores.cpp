#include "platform/cores.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <thread>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <sched.h>

namespace starhop {
namespace {

bool IsFirstOfItsCore(int cpu) {
  std::ifstream siblings(
      absl::StrCat("/sys/devices/system/cpu/cpu", cpu, "/topology/thread_siblings_list"));
  int first = 0;
  return !(siblings >> first) || first == cpu;
}

// Version 2 of cgroups has both figures in one file. No quota is "max" there, and -1 in version 1.
std::optional<int> QuotaOf(const std::filesystem::path& group) {
  std::int64_t quota = 0, period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return std::clamp<std::int64_t>(quota / period, 1, CPU_SETSIZE);
}

}  // namespace

std::vector<int> AllowedCpus() {
  cpu_set_t allowed{};
  const bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  const int count = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  std::vector<int> cpus;
  for (int cpu = 0; cpu < (is_known ? CPU_SETSIZE : count); ++cpu) {
    if (!is_known || CPU_ISSET(cpu, &allowed)) cpus.push_back(cpu);
  }
  std::stable_partition(cpus.begin(), cpus.end(), IsFirstOfItsCore);
  return cpus;
}

int UsableCores() {
  std::string membership;
  std::ifstream groups("/proc/self/cgroup");
  std::getline(groups, membership, '\0');
  const int allowed = static_cast<int>(AllowedCpus().size());
  return std::min(allowed, CoreQuota(membership, "/sys/fs/cgroup").value_or(allowed));
}

std::optional<int> CoreQuota(absl::string_view membership, const std::string& root) {
  std::optional<int> least;
  for (const absl::string_view line : absl::StrSplit(membership, '\n')) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    std::filesystem::path group = root;
    if (!fields[1].empty()) {
      if (!absl::StrContains("," + fields[1] + ",", ",cpu,")) continue;
      group /= "cpu";
    }
    for (const absl::string_view name : absl::StrSplit(fields[2], '/')) {
      group /= std::string(name);
      if (const auto quota = QuotaOf(group)) least = std::min(*quota, least.value_or(*quota));
    }
  }
  return least;
}

}  // namespace starhop
