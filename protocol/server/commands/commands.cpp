#include "protocol/server/commands/commands.h"

#include <span>
#include <string>
#include <vector>

#include "base/text.h"
#include "platform/console.h"
#include "protocol/server/commands/engine_state.h"
#include "protocol/server/commands/jobs.h"
#include "protocol/server/commands/queries.h"
#include "protocol/server/print/display.h"
#include "protocol/server/print/explanation_text.h"

namespace starhop {
namespace {

std::span<const Command> Commands();

absl::Status Reply(EngineState& engine, const absl::StatusOr<std::string>& lines) {
  if (lines.ok()) engine.output.Write(*lines);
  return lines.status();
}

template <Dialect kDialect>
absl::Status ShakeHands(EngineState& engine, Words /*words*/, const Request& request) {
  engine.style.dialect = kDialect;
  engine.game.SetDialect(kDialect);
  std::string lines =
      absl::StrCat("id name ", engine.edition.Name(), "\nid author the Starhop developers\n");
  for (const Option& option : engine.options) {
    absl::StrAppend(&lines, "option name ", option.name, " ", option.declaration, "\n");
  }
  return Reply(engine, absl::StrCat(lines, request.command->name, "ok\n"));
}

absl::Status SayReady(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  return Reply(engine, "readyok\n");
}

absl::Status SwitchDebug(EngineState& engine, Words words, const Request& /*request*/) {
  if (words.empty() || (words[0] != "on" && words[0] != "off")) {
    return Unexpected(words, "debug", "on or off");
  }
  if (words.size() > 1) return Unexpected(words.subspan(1), words[0], "nothing");
  engine.echoes_commands = words[0] == "on";
  return absl::OkStatus();
}

absl::Status Register(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  return Reply(engine, "registration checking\nregistration ok\n");
}

absl::Status ChangeOption(EngineState& engine, Words words, const Request& /*request*/) {
  return SetOption(engine.options, words);
}

absl::Status NewGame(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  engine.player.NewGame();
  // Loads the network now, and not on the first move's clock.
  engine.player.NetworkAt(engine.game.position());
  return absl::OkStatus();
}

absl::Status SetPosition(EngineState& engine, Words words, const Request& /*request*/) {
  std::string doubt;
  STARHOP_RETURN_IF_ERROR(engine.game.SetPosition(words, doubt));
  return Reply(engine, doubt.empty() ? "" : absl::StrCat("info string warning: ", doubt, "\n"));
}

absl::Status PlayMoves(EngineState& engine, Words words, const Request& /*request*/) {
  return engine.game.PlayMoves(words);
}

absl::Status Stop(EngineState& /*engine*/, Words /*words*/, const Request& request) {
  if (request.job) request.job->Stop();
  return absl::OkStatus();
}

absl::Status PonderHit(EngineState& /*engine*/, Words /*words*/, const Request& request) {
  if (request.job) request.job->EndPondering();
  return absl::OkStatus();
}

// The reader has already stopped reading.
absl::Status Quit(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  engine.inbox.StopJobs();
  return absl::OkStatus();
}

absl::Status Query(EngineState& engine, Words words, const Request& /*request*/) {
  return Reply(engine, AnswerQuery(engine.style.dialect, engine.game.position(), words));
}

absl::Status Explain(EngineState& engine, Words words, const Request& request) {
  return Reply(engine, AnswerExplain(engine, words, *request.explanation));
}

absl::Status ShowBoard(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  return Reply(engine, BoardText(engine.game.position(), ConsoleShowsColour()));
}

absl::Status ShowEvaluation(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  const Position& position = engine.game.position();
  return Reply(engine,
               EvaluationText(position, EvaluationName(engine), engine.player.Evaluate(position)));
}

absl::Status ShowHelp(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  return Reply(engine, HelpText(Commands(), engine.options));
}

std::span<const Command> Commands() {
  using enum Order;
  static constexpr Command kCommands[] = {
      {"ugi", "", "Speak the Universal Game Interface, as at the start, and list the options",
       kBeside, ShakeHands<Dialect::kUgi>},
      {"uci", "", "The same for UCI, where a mate counts moves and not plies", kBeside,
       ShakeHands<Dialect::kUci>},
      {"ccp", "", "The same for CCP, with routes in cell numbers, and its referee's draws", kBeside,
       ShakeHands<Dialect::kCcp>},
      {"isready", "", "Answer readyok once earlier options are set", kPing, SayReady},
      {"debug", "on | off", "Repeat each command in an info string", kBeside, SwitchDebug},
      {"register", "[...]", "Always succeeds: Starhop needs no registration", kBeside, Register},
      {"setoption", "name N [value V]", "Set an option; a rule also goes back to the start",
       kOption, ChangeOption},
      {"uginewgame", "", "Forget everything learned", kOption, NewGame},
      {"ucinewgame", "", "The same", kOption, NewGame},
      {"position", "startpos | fen F | cells C player P ply N, then [moves M...]",
       "Set up a position", kAfterJob, SetPosition},
      {"moves", "M...", "Play moves on the current position", kAfterJob, PlayMoves},
      {"go",
       "[movetime MS] [depth N] [nodes N] [mate N] [p1time..p6time MS] [p1inc..p6inc MS]\n"
       "     [movestogo N] [searchmoves M...] [ponder] [infinite] | perft N",
       "Search and answer bestmove, or count the sequences of N moves", kJob, StartGo},
      {"stop", "", "End the latest go or bench, and cut short any explain", kSignal, Stop},
      {"ponderhit", "", "Turn the latest go ponder into a normal search", kSignal, PonderHit},
      {"query", "p1turn | gameover | result | turn | fen | moves | path M",
       "Ask about the current position", kBeside, Query},
      {"explain", "[M] [nodes N]", "Say how good M is, or else the best move, and why", kBeside,
       Explain},
      {"d", "", "Draw the board", kBeside, ShowBoard},
      {"eval", "", "Show each seat's lead, without a search", kAfterJob, ShowEvaluation},
      {"bench", "[DEPTH]", "Run a fixed set of searches, none deeper than DEPTH", kJob, StartBench},
      {"help", "", "Print this text", kBeside, ShowHelp},
      {"quit", "", "Stop every search and exit", kSignal, Quit},
  };
  return kCommands;
}

}  // namespace

const Command* FindCommand(absl::string_view name) {
  for (const Command& command : Commands()) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

absl::Status UnknownCommand(absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Command& command : Commands()) names.push_back(command.name);
  return Invalid(Quoted(name), " is not a command; expected ", Alternatives(names));
}

}  // namespace starhop
