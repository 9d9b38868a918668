#include "protocol/server/commands/commands.h"

#include <span>
#include <string>
#include <vector>

#include "base/text.h"
#include "platform/console.h"
#include "protocol/server/commands/engine_state.h"
#include "protocol/server/commands/jobs.h"
#include "protocol/server/commands/queries.h"
#include "protocol/server/parse/arguments.h"
#include "protocol/server/print/display.h"
#include "protocol/server/print/explanation_text.h"
#include "protocol/server/print/option_text.h"

namespace starhop {
namespace {

std::span<const Command> Commands();

absl::Status Reply(EngineState& engine, const absl::StatusOr<std::string>& lines) {
  if (lines.ok()) engine.output.Write(*lines);
  return lines.status();
}

template <Dialect kDialect>
absl::Status ShakeHands(EngineState& engine, Words /*words*/, const Request& request) {
  engine.SetDialect(kDialect);
  std::string lines =
      absl::StrCat("id name ", engine.build.Name(), "\nid author the Starhop developers\n");
  for (const api::Option& option : engine.bot.options().all()) {
    absl::StrAppend(&lines, "option name ", option.name, " ", DeclarationOf(option), "\n");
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
  const absl::StatusOr<OptionRequest> option = ParseSetOption(engine.bot.options(), words);
  STARHOP_RETURN_IF_ERROR(option.status());
  STARHOP_RETURN_IF_ERROR(engine.bot.options().Set(option->name, option->value));
  if (option->name == "Eval" || option->name == "EvalFile") engine.AnnounceEvaluation();
  return absl::OkStatus();
}

absl::Status NewGame(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  engine.bot.NewGame(engine.game.position());
  return absl::OkStatus();
}

absl::Status SetPosition(EngineState& engine, Words words, const Request& /*request*/) {
  std::string warning;
  STARHOP_RETURN_IF_ERROR(
      engine.position_reader.Read(engine.style.dialect, words, engine.game, warning));
  return Reply(engine, warning.empty() ? "" : absl::StrCat("info string warning: ", warning, "\n"));
}

absl::Status PlayMoves(EngineState& engine, Words words, const Request& /*request*/) {
  return ReadMoves(engine.style.dialect, words, engine.game);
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
  engine.requests.StopJobs();
  return absl::OkStatus();
}

absl::Status Query(EngineState& engine, Words words, const Request& /*request*/) {
  return Reply(engine, AnswerQuery(engine.style.dialect, engine.game.position(), words));
}

absl::Status Explain(EngineState& engine, Words words, const Request& request) {
  const Dialect dialect = engine.style.dialect;
  const Position& position = engine.game.position();
  const absl::StatusOr<ExplainRequest> asked = ParseExplain(words);
  STARHOP_RETURN_IF_ERROR(asked.status());
  std::optional<Move> move;
  if (!asked->move.empty() && !position.IsOver()) {
    const absl::StatusOr<Move> read = ReadMove(dialect, position, asked->move);
    STARHOP_RETURN_IF_ERROR(read.status());
    move = *read;
  }
  const Signals& signals = *request.explanation;
  const absl::StatusOr<Explanation> explanation =
      engine.bot.Explain(position, move, asked->nodes, signals);
  STARHOP_RETURN_IF_ERROR(explanation.status());
  return Reply(
      engine, absl::StrCat(signals.stop ? "info string explain stopped; the answer is rough\n" : "",
                           ExplanationLines(dialect, position, *explanation)));
}

absl::Status ShowBoard(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  return Reply(engine, BoardText(engine.game.position(), ConsoleShowsColour()));
}

absl::Status ShowEvaluation(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  const Position& position = engine.game.position();
  return Reply(engine, EvaluationText(position, engine.bot.EvaluationName(position),
                                      engine.bot.Evaluate(position)));
}

absl::Status ShowHelp(EngineState& engine, Words /*words*/, const Request& /*request*/) {
  std::string text = "Commands:\n";
  for (const Command& command : Commands()) {
    absl::StrAppend(&text, "  ", command.name, command.arguments.empty() ? "" : " ",
                    command.arguments, "\n      ", command.help, "\n");
  }
  text += "\nOptions:\n";
  for (const api::Option& option : engine.bot.options().all()) {
    absl::StrAppend(&text, "  ", option.name, ": ", DeclarationOf(option), "\n      ", option.help,
                    "\n");
  }
  return Reply(engine,
               text + "\nA move is its two ends, as in c1e5, or a route. Try: go movetime 1000\n");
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
      {"stop", "", "End the latest go, solve or bench, and cut short any explain", kSignal, Stop},
      {"ponderhit", "", "Turn the latest go ponder into a normal search", kSignal, PonderHit},
      {"query", "p1turn | gameover | result | places | turn | fen | moves | path M",
       "Ask about the current position", kBeside, Query},
      {"explain", "[M] [nodes N]", "Say how good M is, or else the best move, and why", kBeside,
       Explain},
      {"solve", "[movetime MS] [nodes N]",
       "Find the mover's fewest moves home, with all others standing still", kJob, StartSolve},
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
