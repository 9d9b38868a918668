#include "tuning/match/play/engine_pool.h"

#include <algorithm>

#include "base/text.h"
#include "tuning/match/play/move_notes.h"
#include "tuning/match/setup/cpu_load.h"

namespace starhop::match {

absl::StatusOr<std::vector<int>> EnginePool::TryEach(const std::stop_token& cancel) {
  std::vector<int> threads;
  for (int entrant = 0; entrant < std::ssize(names_); ++entrant) {
    client::Engine& engine = *SeatEngines({&entrant, 1})[0].engine;
    STARHOP_RETURN_IF_ERROR(FromEngine(names_[entrant], engine.Start(settings_.rules, cancel)));
    threads.push_back(ThreadsOf(settings_.engines[entrant], engine));
  }
  return threads;
}

void EnginePool::Bind(std::vector<int> cpus) {
  if (cpus != cpus_) members_.clear();
  cpus_ = std::move(cpus);
}

std::vector<Contestant> EnginePool::SeatEngines(std::span<const int> engines) {
  std::list<Member> seated;
  std::vector<Contestant> contestants;
  for (const int entrant : engines) {
    const auto idle = std::ranges::find(members_, entrant, &Member::entrant);
    if (idle == members_.end()) {
      seated.emplace_back(entrant, SetupFor(entrant));
    } else {
      seated.splice(seated.end(), members_, idle);
    }
    if (settings_.engines[entrant].restart) seated.back().engine.Kill();
    contestants.push_back({&seated.back().engine, settings_.engines[entrant].allowance});
  }
  members_.splice(members_.begin(), seated);
  // Idle engines hold memory, and a big tournament has many.
  while (std::ssize(members_) > 2 * settings_.rules.players) members_.pop_back();
  return contestants;
}

client::EngineSetup EnginePool::SetupFor(int entrant) {
  client::EngineSetup setup = settings_.engines[entrant].setup;
  setup.command.cpus = cpus_;
  setup.keeps_line = LineFilter(settings_.record.notes.line_patterns).value_or(nullptr);
  if (log_.wants_engine_lines()) {
    const std::string label =
        absl::StrCat(names_[entrant], "(", worker_, ".", ++members_made_, ") ");
    setup.transcript = [label, &log = log_](char mark, absl::string_view line) {
      log.WriteEngineLine(label + mark, line);
    };
  }
  return setup;
}

}  // namespace starhop::match
