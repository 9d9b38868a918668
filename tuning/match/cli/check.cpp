#include "tuning/match/cli/check.h"

#include <absl/strings/match.h>

#include "base/text.h"
#include "platform/interrupt.h"
#include "tuning/match/play/move_check.h"

namespace starhop::match {
namespace {

// The fewest of the lines sent so far that would bring a fresh process to the same point.
class Reproduction {
 public:
  void OnSent(absl::string_view line) {
    if (line == "isready" || line == "quit" || absl::EndsWith(line, "newgame")) return;
    if (line == "ugi" || line == "uci") *this = {};
    if (absl::StartsWith(line, "position")) {
      position_ = std::string(line);
      last_.clear();
    } else if (position_.empty()) {
      setup_.emplace_back(line);
    } else {
      if (line != "stop") last_.clear();
      last_.emplace_back(line);
    }
  }

  void Print(Terminal& terminal) const {
    if (setup_.empty()) return;
    terminal.Print("Failed after these commands:");
    for (const std::string& line : setup_) terminal.Print("  " + line);
    if (!position_.empty()) terminal.Print("  " + position_);
    for (const std::string& line : last_) terminal.Print("  " + line);
  }

 private:
  std::vector<std::string> setup_, last_;
  std::string position_;
};

absl::Status CheckAll(const MatchSettings& match, Terminal& terminal, const OnPassed& on_passed,
                      const std::stop_token& cancel) {
  if (match.engines.size() != 1) return Invalid("check takes one -engine");
  client::EngineSetup setup = match.engines[0].setup;
  if (setup.command.program.empty()) return Invalid("the engine needs cmd=PROGRAM");
  STARHOP_RETURN_IF_ERROR(CheckRules(match.rules));
  Reproduction commands;
  setup.transcript = [&](char mark, absl::string_view line) {
    if (mark == '>') commands.OnSent(line);
  };
  absl::Status status =
      CheckCompliance(setup, {match.rules, /*needs_score=*/false}, on_passed, cancel);
  if (status.ok()) status = CheckMoves(setup, match.rules, on_passed, cancel);
  if (!status.ok() && !absl::IsCancelled(status)) commands.Print(terminal);
  return status;
}

}  // namespace

absl::Status CheckEngine(const Request& request) {
  Terminal terminal;
  const OnPassed on_passed = [&](const std::string& step) { terminal.Print("Passed " + step); };
  const std::stop_token cancel = CatchInterrupts().get_token();
  const std::vector<std::string>& command = request.inputs;
  if (request.task == Task::kCheck) {
    STARHOP_RETURN_IF_ERROR(CheckAll(request.match, terminal, on_passed, cancel));
  } else if (command.empty()) {
    return Invalid("--compliance needs a program, and any arguments for it");
  } else {
    STARHOP_RETURN_IF_ERROR(
        CheckCompliance({.command = {command[0], {command.begin() + 1, command.end()}},
                         .dialect = client::Dialect::kUci},
                        {}, on_passed, cancel));
  }
  terminal.Print("The engine passed every check");
  return absl::OkStatus();
}

}  // namespace starhop::match
