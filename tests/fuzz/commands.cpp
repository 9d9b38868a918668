// Lines for the engine. They are carried out on this thread, and searches are cut short.
#include "protocol/server/commands/commands.h"

#include <absl/strings/match.h>

#include "engine/movegen.h"
#include "protocol/server/commands/engine_state.h"
#include "protocol/server/parse/arguments.h"
#include "protocol/server/parse/go_request.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"

namespace starhop::fuzz::commands {
namespace {

constexpr std::int64_t kMostNodes = 200;

// A new engine for each input would cost far more than the input does.
EngineState& FreshEngine() {
  static EngineState engine({"fuzz"});
  api::OptionTable& options = engine.bot.options();
  engine.game = {};
  for (const api::Option& option : options.all()) {
    const api::Option::Value wanted =
        option.name == "Hash" || option.name == "Seed" ? 1 : option.initial;
    if (option.value != wanted)
      Require(options.Set(option.name, wanted).ok(), "an option is reset");
  }
  engine.SetDialect(Dialect::kUgi);
  engine.bot.NewGame(engine.game.position());
  return engine;
}

// These would touch files, take the machine's memory or threads, or search for most of a second.
bool IsCostly(Words words) {
  return words[0] == "explain" || std::ranges::any_of(words, [](absl::string_view word) {
           return absl::EqualsIgnoreCase(word, "file") ||
                  absl::EqualsIgnoreCase(word, "evalfile") ||
                  absl::EqualsIgnoreCase(word, "hash") || absl::EqualsIgnoreCase(word, "threads");
         });
}

void Go(EngineState& engine, Words words) {
  const Position& position = engine.game.position();
  const absl::StatusOr<GoRequest> go = ParseGo(words);
  if (!Succeeded(go.status())) return;
  absl::StatusOr<Limits> limits = LimitsOf(*go, engine.style.dialect, position);
  if (!Succeeded(limits.status())) return;
  limits->nodes = std::min(limits->nodes.value_or(kMostNodes), kMostNodes);
  const Report report = engine.bot.Search(position, *limits).report;
  Require(report.lines[0].moves.empty() == position.IsOver(), "there is a move until the end");
  for (const Line& line : report.lines) {
    for (Position at = position; const Move move : line.moves) {
      Require(IsLegal(at, move), "every line is legal");
      at.Play(move);
    }
  }
  const std::string text =
      InfoLines(engine.style, position, report) + BestMoveLine(engine.style, position, report);
  Require(!absl::StrContains(text, " \n"), "no line ends in a space");
}

void Solve(EngineState& engine, Words words) {
  absl::StatusOr<Limits> limits = ParseSolve(words);
  if (!Succeeded(limits.status())) return;
  limits->nodes = std::min(limits->nodes.value_or(kMostNodes), kMostNodes);
  Position at = engine.game.position();
  const absl::StatusOr<Solution> solution = engine.bot.Solve(at, *limits);
  if (!Succeeded(solution.status()) || solution->moves.empty()) return;
  for (const Move move : std::span(solution->moves).first(solution->moves.size() - 1)) {
    Require(IsLegal(at, move), "the way home is legal");
    at = AfterOwnMove(at, move);
  }
  const Move last = solution->moves.back();
  Require(IsLegal(at, last) && at.After(last).HasFinished(at.turn()), "the way leads home");
}

}  // namespace

void Try(absl::string_view input) {
  EngineState& engine = FreshEngine();
  for (const absl::string_view line : LinesOf(input)) {
    const std::vector<absl::string_view> words = SplitWords(line);
    if (words.empty() || IsCostly(words)) continue;
    const Words rest = Words(words).subspan(1);
    const Command* command = FindCommand(words[0]);
    const Position before = engine.game.position();
    if (command == nullptr) {
      Succeeded(UnknownCommand(words[0]));
    } else if (command->name == "go") {
      Go(engine, rest);
    } else if (command->name == "solve") {
      Solve(engine, rest);
    } else if (command->name == "bench") {
      Succeeded(ParseBenchDepth(rest).status());
    } else if (!Succeeded(command->run(engine, rest, {.command = command}))) {
      Require(engine.game.position() == before, "a refused command changes nothing");
    }
  }
}

}  // namespace starhop::fuzz::commands
