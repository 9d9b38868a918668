#include "tuning/match/cli/program.h"

#include <iostream>
#include <set>

#include "base/text.h"
#include "platform/files.h"
#include "platform/interrupt.h"
#include "platform/random.h"
#include "tuning/match/cli/check.h"
#include "tuning/match/cli/engines_json.h"
#include "tuning/match/cli/flags.h"
#include "tuning/match/cli/review.h"
#include "tuning/match/openings/even_book.h"
#include "tuning/match/play/match.h"
#include "tuning/match/records/merge.h"
#include "tuning/match/reports/report.h"
#include "tuning/match/setup/checksum.h"

namespace starhop::match {
namespace {

// A slip of the fingers must not write over a book or a night's games.
absl::Status CheckOutputs(const Request& request) {
  std::vector<std::string> taken = request.config_paths;
  taken.push_back(request.match.openings.path);
  const auto take = [&](const std::string& path) {
    for (const std::string& other : taken) {
      if (IsSameFile(path, other)) return Invalid("'", path, "' is named for two different uses");
    }
    taken.push_back(path);
    return absl::OkStatus();
  };
  STARHOP_RETURN_IF_ERROR(take(request.match.record.path));
  STARHOP_RETURN_IF_ERROR(take(request.match.log.path));
  STARHOP_RETURN_IF_ERROR(take(request.match.epd.path));
  std::set<std::string> error_paths;  // Engines may share one
  for (const Entrant& entrant : request.match.engines)
    error_paths.insert(entrant.setup.command.error_path);
  for (const std::string& path : error_paths) STARHOP_RETURN_IF_ERROR(take(path));
  taken.insert(taken.end(), request.inputs.begin(), request.inputs.end());
  for (const std::string& path : {request.html_path, request.json_path, request.book_path}) {
    STARHOP_RETURN_IF_ERROR(take(path));
    if (!path.empty()) STARHOP_RETURN_IF_ERROR(CheckWritable(path));
  }
  return absl::OkStatus();
}

absl::Status Conclude(const Request& request, const MatchState& state, Console& console,
                      Terminal& terminal) {
  console.Conclude(state);
  absl::Status status;
  if (!request.html_path.empty()) {
    status = ReplaceFile(request.html_path, HtmlReport(state, request.match.engines));
  }
  if (!request.json_path.empty()) {
    status.Update(ReplaceFile(request.json_path, JsonReport(state, request.match.engines)));
  }
  if (request.prints_crc && !request.match.record.path.empty()) {
    const absl::StatusOr<std::string> crc = FileCrc32(request.match.record.path);
    if (crc.ok()) terminal.Print("CRC32 of the PGN file: " + *crc);
    status.Update(crc.status());
  }
  return status;
}

absl::Status PlayMatch(const Request& request, const std::stop_source& stop) {
  Terminal terminal;
  Console console(terminal, request.console, stop);
  const absl::StatusOr<MatchState> state = RunMatch(request.match, &console, stop.get_token());
  STARHOP_RETURN_IF_ERROR(state.status());
  STARHOP_RETURN_IF_ERROR(Conclude(request, *state, console, terminal));
  if (state->is_complete()) {
    terminal.Print("Finished match");
    return absl::OkStatus();
  }
  return absl::CancelledError(absl::StrCat(
      terminal.is_broken() ? "cannot write to standard output, so stopped" : "interrupted",
      " after ", state->standings.games(), " games; ",
      request.match.record.path.empty() ? "with -pgnout they would have been kept"
                                        : "the same command with -resume goes on"));
}

absl::Status Merge(const Request& request, const std::stop_source& stop) {
  Terminal terminal;
  Console console(terminal, request.console, stop);
  const absl::StatusOr<MatchState> state = MergeShards(
      request.inputs, request.match.record, request.match.sprt, console, stop.get_token());
  STARHOP_RETURN_IF_ERROR(state.status());
  STARHOP_RETURN_IF_ERROR(Conclude(request, *state, console, terminal));
  const std::int64_t games = state->standings.games();
  terminal.Print(absl::StrCat(
      "Merged ", games, " games",
      state->is_complete() ? ""
                           : absl::StrCat("; ", state->planned_games - games, " are missing")));
  return absl::OkStatus();
}

absl::Status WriteBook(const Request& request, const std::stop_source& stop) {
  const MatchSettings& match = request.match;
  if (match.engines.size() != 1) return Invalid("openings takes one -engine, as the judge");
  const EvenBookSettings settings{.judge = match.engines[0],
                                  .rules = match.rules,
                                  .seed = match.seed.value_or(FreshSeed()),
                                  .plies = match.openings.plies,
                                  .size = request.book_size,
                                  .candidates = request.candidates.value_or(4 * request.book_size),
                                  .concurrency = match.concurrency,
                                  .overload = match.overload};
  Terminal terminal(stderr);
  const Progress progress;
  const auto show = [&](int judged) {
    if (judged % 10 == 0)
      terminal.ShowStatus({progress.Line(judged, settings.candidates, "judged")});
  };
  const absl::StatusOr<EvenBook> book = MakeEvenBook(settings, show, stop.get_token());
  STARHOP_RETURN_IF_ERROR(book.status());
  terminal.ShowStatus({});
  const std::string text = BookText(book->openings, OpeningSettings::KindOf(request.book_path));
  if (!request.book_path.empty()) {
    STARHOP_RETURN_IF_ERROR(ReplaceFile(request.book_path, text));
  } else if (!(std::cout << text << std::flush)) {
    return absl::UnavailableError("cannot write to standard output");
  }
  terminal.Print(absl::StrCat("Kept the ", settings.size, " most even of ", settings.candidates,
                              " openings, seed ", settings.seed, "; the least even is out by ",
                              book->worst_imbalance, " cp"));
  return absl::OkStatus();
}

absl::Status ListEngines() {
  const absl::StatusOr<std::vector<std::string>> names = ConfiguredEngineNames();
  STARHOP_RETURN_IF_ERROR(names.status());
  for (const std::string& name : *names) std::cout << WithoutControls(name) << '\n';
  return absl::OkStatus();
}

absl::Status Perform(const Request& request) {
  if (request.task == Task::kListEngines) return ListEngines();
  if (request.task == Task::kCompliance || request.task == Task::kCheck)
    return CheckEngine(request);
  if (request.task != Task::kMerge && request.match.engines.empty()) {
    return Invalid("there is no -engine; -help lists the flags\n\n", UsageText());
  }
  STARHOP_RETURN_IF_ERROR(CheckOutputs(request));
  RaiseFileLimit();
  const std::stop_source stop = CatchInterrupts();
  if (request.task == Task::kMerge) return Merge(request, stop);
  if (request.task == Task::kReview) return ReviewFiles(request, stop.get_token());
  return request.task == Task::kOpenings ? WriteBook(request, stop) : PlayMatch(request, stop);
}

}  // namespace

int RunProgram(std::span<const std::string> arguments, absl::string_view version) {
  const absl::StatusOr<Request> request = ParseCommandLine(arguments);
  if (request.ok() && request->task == Task::kVersion) {
    std::cout << "starhop-match " << version << '\n';
    return 0;
  }
  if (arguments.empty() || (request.ok() && request->task == Task::kHelp)) {
    std::cout << HelpText();
    return 0;
  }
  const absl::Status status = request.ok() ? Perform(*request) : request.status();
  if (status.ok()) return 0;
  std::cerr << "starhop-match: " << status.message() << '\n';
  return absl::IsCancelled(status) && InterruptedStatus() != 0 ? InterruptedStatus() : 1;
}

}  // namespace starhop::match
