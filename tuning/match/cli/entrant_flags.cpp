#include <cmath>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "tuning/match/cli/engines_json.h"
#include "tuning/match/cli/flags.h"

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

void ReadProtocolKeys(KeyValues& keys, Entrant& entrant) {
  client::EngineSetup& setup = entrant.setup;
  keys.Choice("proto", setup.dialect, {"ugi", "uci"});
  for (const std::string& text : keys.All("initstr")) {
    for (const absl::string_view line : absl::StrSplit(text, "\\n", absl::SkipEmpty()))
      setup.first_lines.emplace_back(line);
  }
  keys.Text("stderr", setup.command.error_path);
  keys.Flag("ponder", setup.ponder);
  keys.Flag("whitepov", setup.white_pov);
  keys.Flag("debug", setup.debug);
  // With `auto` the engine decides, and neither protocol lets one ask for a restart.
  if (absl::EqualsIgnoreCase(keys.Last("restart").value_or(""), "auto")) {
    entrant.restart = false;
  } else {
    keys.Flag("restart", entrant.restart);
  }
  if (!keys.Last("book").value_or("").empty()) {
    keys.Check(
        Invalid("book= is a Polyglot book of chess moves; give -openings file=, or the engine's "
                "own option"));
  }
  keys.Ignore({"book", "bookdepth", "trust"});
}

// Reads the words over whatever `entrant` has already.
absl::Status ReadEntrant(const Words& words, Entrant& entrant, double& wait_scale) {
  KeyValues keys(words, "", {"ponder", "whitepov", "debug", "trust"});
  client::EngineSetup& setup = entrant.setup;
  for (const std::string& name : KeyValues(words).All("conf")) {
    const absl::StatusOr<Words> stored = ConfiguredEngine(name);
    keys.Check(stored.ok() ? ReadEntrant(*stored, entrant, wait_scale) : stored.status());
  }
  keys.Text("cmd", setup.command.program);
  keys.Text("name", entrant.name);
  for (const std::string& argument : keys.All("arg")) setup.command.arguments.push_back(argument);
  for (const std::string& several : keys.All("args")) {
    for (const absl::string_view word : SplitWords(several))
      setup.command.arguments.emplace_back(word);
  }
  keys.Text("dir", setup.command.directory);
  for (auto& option : keys.WithPrefix("option.")) {
    std::erase_if(setup.options,
                  [&](const auto& old) { return absl::EqualsIgnoreCase(old.first, option.first); });
    setup.options.push_back(std::move(option));
  }
  ReadAllowance(keys, entrant.allowance);
  ReadProtocolKeys(keys, entrant);
  keys.Number("tscale", wait_scale, 0.01, 1000);
  keys.All("conf");
  return keys.Finish();
}

void SetWaits(const Draft& draft, double scale, Entrant& entrant) {
  const auto scaled = [&](std::optional<int> given, Milliseconds usual) {
    return std::chrono::ceil<Milliseconds>(scale * (given ? Milliseconds(*given) : usual));
  };
  client::EngineSetup& setup = entrant.setup;
  setup.startup_wait = scaled(draft.startup_ms, setup.startup_wait);
  setup.ready_wait = scaled(draft.ping_ms, setup.ready_wait);
  if (draft.new_game_ms) setup.new_game_wait = scaled(draft.new_game_ms, {});
  entrant.allowance.timeout = scaled(std::nullopt, entrant.allowance.timeout);
  const bool is_ugi = setup.dialect == client::Dialect::kUgi;
  setup.cures = {
      .handshake =
          absl::StrCat("if it speaks only ", is_ugi ? "UCI, give proto=uci" : "UGI, give proto=ugi",
                       "; if it is slow to start, raise -startup-ms"),
      .startup = "raise -startup-ms",
      .ready = "raise -ping-ms",
      .new_game = draft.new_game_ms ? "raise -ucinewgame-ms" : "raise -ucinewgame-ms or -ping-ms"};
}

}  // namespace

absl::StatusOr<Entrant> EntrantOf(const Words& words, const Draft& draft) {
  Entrant entrant;
  double wait_scale = 1;
  for (const Words* layer : {&draft.default_words, &draft.each_words, &words}) {
    STARHOP_RETURN_IF_ERROR(ReadEntrant(*layer, entrant, wait_scale));
  }
  SetWaits(draft, wait_scale, entrant);
  return entrant;
}

}  // namespace starhop::match
