#include <cmath>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "tuning/match/flags.h"
#include "tuning/match/key_values.h"

namespace starhop::match {
namespace {

std::optional<Milliseconds> ReadSeconds(KeyValues& keys, absl::string_view key) {
  double seconds = 0;
  if (!keys.Number(key, seconds, 0.001, 500'000)) return std::nullopt;
  return Milliseconds(std::llround(seconds * 1000));
}

void ReadAllowance(KeyValues& keys, Allowance& allowance) {
  const std::optional<std::string> tc = keys.Last("tc");
  const std::optional<Milliseconds> move_time = ReadSeconds(keys, "st");
  if (tc || move_time) {
    allowance.clock.reset();
    allowance.move_time = move_time;
  }
  if (tc && *tc != "inf" && *tc != "infinite") {
    const absl::StatusOr<TimeControl> clock = ParseTimeControl(*tc);
    keys.Check(clock.status());
    if (clock.ok()) allowance.clock = *clock;
  }
  if (std::int64_t nodes = 0; keys.Number("nodes", nodes, 1, 1'000'000'000'000)) {
    allowance.nodes = nodes;
  }
  for (const char* key : {"depth", "plies"}) {
    if (int depth = 0; keys.Number(key, depth, 1, 1000)) allowance.depth = depth;
  }
  if (int margin = 0; keys.Number("timemargin", margin, 0, 1'000'000'000)) {
    allowance.margin = Milliseconds(margin);
  }
  allowance.timeout = ReadSeconds(keys, "timeout").value_or(allowance.timeout);
}

}  // namespace

absl::Status ReadEntrant(const Words& words, Entrant& entrant) {
  KeyValues keys(words);
  client::EngineSetup& setup = entrant.setup;
  keys.Text("cmd", setup.command.program);
  keys.Text("name", entrant.name);
  for (const std::string& argument : keys.All("arg")) setup.command.arguments.push_back(argument);
  for (const std::string& several : keys.All("args")) {
    for (const absl::string_view word : SplitWords(several))
      setup.command.arguments.emplace_back(word);
  }
  keys.Text("dir", setup.command.directory);
  keys.Choice("proto", setup.dialect, {"ugi", "uci"});
  for (auto& option : keys.WithPrefix("option.")) {
    std::erase_if(setup.options,
                  [&](const auto& old) { return absl::EqualsIgnoreCase(old.first, option.first); });
    setup.options.push_back(std::move(option));
  }
  ReadAllowance(keys, entrant.allowance);
  keys.Flag("restart", entrant.restart);
  return keys.Finish();
}

}  // namespace starhop::match
