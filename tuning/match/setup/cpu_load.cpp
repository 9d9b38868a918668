#include "tuning/match/setup/cpu_load.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>

#include "base/text.h"
#include "platform/cores.h"

namespace starhop::match {
namespace {

// One engine searches at a time, and beside it only a rival who ponders.
int ThreadsOfAGame(const MatchSettings& settings, std::span<const int> threads) {
  int most = std::ranges::max(threads);
  for (std::size_t rival = 0; rival < threads.size() && settings.rules.players == 2; ++rival) {
    if (!settings.engines[rival].setup.ponder) continue;
    for (std::size_t mover = 0; mover < threads.size(); ++mover) {
      if (mover != rival) most = std::max(most, threads[mover] + threads[rival]);
    }
  }
  return most;
}

absl::StatusOr<std::vector<int>> CpusToBind(const std::vector<int>& listed) {
  std::vector<int> allowed = AllowedCpus();
  if (listed.empty()) return allowed;
  for (const int cpu : listed) {
    if (std::ranges::count(allowed, cpu) > 0) continue;
    return Invalid("-use-affinity: this process may not run on CPU ", cpu);
  }
  std::erase_if(allowed, [&](int cpu) { return std::ranges::count(listed, cpu) == 0; });
  return allowed;
}

}  // namespace

int ThreadsOf(const Entrant& entrant, const client::Engine& engine) {
  const client::EngineOption* option = engine.FindOption("Threads");
  if (option == nullptr) return 1;
  absl::string_view value = option->default_value;
  for (const auto& [name, given] : entrant.setup.options) {
    if (absl::EqualsIgnoreCase(name, option->name)) value = given;
  }
  double threads = 0;
  return absl::SimpleAtod(value, &threads) && threads >= 1
             ? static_cast<int>(std::min(threads, 1e6))
             : 1;
}

absl::StatusOr<int> FitToCores(int wanted, int threads, int cores, Overload overload) {
  const int room = cores / threads;
  if (wanted <= room || overload == Overload::kAllow) return wanted;
  if (room > 0 && overload == Overload::kPlayFewerGames) return room;
  return Invalid(
      "-concurrency ", wanted, " would keep ", std::int64_t{wanted} * threads, " threads busy on ",
      cores, cores == 1 ? " core" : " cores", ", and a clock would then measure the scheduler; ",
      room > 0 ? absl::StrCat("give -concurrency ", room) : "lower Threads or drop ponder",
      ", limit by nodes, or add -force-concurrency");
}

absl::StatusOr<std::vector<std::vector<int>>> PlanWorkerCpus(const MatchSettings& settings,
                                                             std::span<const int> threads) {
  absl::StatusOr<std::vector<int>> cpus = std::vector<int>();
  if (settings.affinity) cpus = CpusToBind(*settings.affinity);
  STARHOP_RETURN_IF_ERROR(cpus.status());
  const int listed = static_cast<int>(cpus->size());
  const int busy = ThreadsOfAGame(settings, threads);

  absl::StatusOr<int> count = settings.concurrency;
  if (std::ranges::any_of(settings.engines, &Allowance::is_timed, &Entrant::allowance)) {
    const int cores = listed > 0 ? std::min(listed, UsableCores()) : UsableCores();
    count = FitToCores(settings.concurrency, busy, cores, settings.overload);
  }
  STARHOP_RETURN_IF_ERROR(count.status());

  std::vector<std::vector<int>> workers(*count);
  int next = 0;
  for (std::vector<int>& own : workers) {
    while (std::ssize(own) < std::min(busy, listed)) own.push_back((*cpus)[next++ % listed]);
  }
  return workers;
}

}  // namespace starhop::match
