#include "tuning/tune/arena.h"

#include <filesystem>

#include "engine/text.h"

namespace starhop {

match::Entrant Arena::Entrant(const std::string& name, const EngineOptions& own) const {
  match::Entrant entrant{.name = name, .allowance = allowance};
  entrant.setup.command.program = engine;
  entrant.setup.options = options;
  entrant.setup.options.insert(entrant.setup.options.end(), own.begin(), own.end());
  return entrant;
}

match::MatchSettings Arena::Duel(match::Entrant first, match::Entrant second, int rounds,
                                 std::uint64_t seed) const {
  return {.engines = {std::move(first), std::move(second)},
          .rules = rules,
          .rounds = rounds,
          .seed = seed,
          .concurrency = concurrency};
}

absl::StatusOr<std::unique_ptr<client::Engine>> Arena::StartEngine() const {
  auto started = std::make_unique<client::Engine>(Entrant("", {}).setup);
  const absl::Status status = started->Start(rules);
  if (!status.ok()) return Invalid(engine, " ", status.message());
  return started;
}

std::string SiblingProgram(const std::string& name) {
  std::error_code error;
  const std::filesystem::path sibling =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
  return !error && std::filesystem::exists(sibling, error) ? sibling.string() : name;
}

}  // namespace starhop
