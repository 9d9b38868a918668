#include "tuning/match/program.h"

#include <iostream>

#include <sys/resource.h>

#include "engine/text.h"
#include "tuning/common/interrupt.h"
#include "tuning/match/flags.h"
#include "tuning/match/summary.h"

namespace starhop::match {
namespace {

absl::Status Play(const Request& request, const std::stop_source& stop) {
  Terminal terminal;
  Console console(terminal, request.intervals, stop);
  const absl::StatusOr<MatchState> state = RunMatch(request.match, &console, stop.get_token());
  STARHOP_RETURN_IF_ERROR(state.status());
  terminal.ShowStatus({});
  for (const std::string& line : FinalLines(state->standings)) terminal.Print(line);
  if (!state->is_complete()) return absl::CancelledError("interrupted");
  terminal.Print("Finished match");
  return absl::OkStatus();
}

}  // namespace

int RunProgram(std::span<const std::string> arguments, absl::string_view version) {
  const absl::StatusOr<Request> request = ParseCommandLine(arguments);
  absl::Status status = request.status();
  if (status.ok() && request->task == Task::kVersion) {
    std::cout << "starhop-match " << version << '\n';
  } else if (status.ok() && request->match.engines.empty()) {
    std::cout << HelpText();
  } else if (status.ok()) {
    status = Play(*request, CatchInterrupts());
  }
  if (status.ok()) return 0;
  std::cerr << "starhop-match: " << status.message() << '\n';
  return 1;
}

}  // namespace starhop::match
