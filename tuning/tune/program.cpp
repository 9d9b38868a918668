#include "tuning/tune/program.h"

#include <cstdio>

#include <absl/strings/str_format.h>

#include "platform/interrupt.h"
#include "tuning/tune/commands.h"
#include "tuning/tune/state_file.h"
#include "tuning/tune/terminal_reporter.h"

namespace starhop {
namespace {

struct Command {
  absl::string_view name;
  absl::string_view usage;
  absl::string_view summary;
  absl::Status (*run)(Flags&, Reporter&);
};

constexpr Command kCommands[] = {
    {"selfplay", "--out FILE", "Play games to learn from", SelfPlayCommand},
    {"fit", "SHARD...", "Fit the classical evaluation to such games", FitCommand},
    {"train", "--out FILE SHARD...", "Train a network on such games", TrainCommand},
    {"chances", "PGN...", "Fit the reported chances of winning to match results", ChancesCommand},
    {"spsa", "--state FILE --parameters A,B", "Tune search and clock parameters by playing",
     SpsaCommand},
    {"loop", "--dir FOLDER", "Play, train and promote, until the gains flatten", LoopCommand},
    {"levels", "--dir FOLDER", "Measure the strength levels, and fit UCI_Elo to them",
     LevelsCommand},
};

void PrintHelp() {
  absl::PrintF("Usage: starhop-tune COMMAND [FLAG...]\n\nMakes Starhop stronger.\n\n");
  for (const Command& command : kCommands)
    absl::PrintF("  %-10s%s\n", command.name, command.summary);
  absl::PrintF(
      "\nstarhop-tune COMMAND --help lists its flags. To go on after an interruption, give the "
      "same\n"
      "command again.\n");
}

absl::Status Dispatch(const std::vector<std::string>& arguments) {
  std::vector<absl::string_view> names;
  for (const Command& command : kCommands) {
    names.push_back(command.name);
    if (command.name != arguments[0]) continue;
    Flags flags(
        absl::StrCat(command.name, " ", command.usage, " [FLAG...]\n\n", command.summary, "."),
        {arguments.begin() + 1, arguments.end()});
    Terminal terminal;
    TerminalReporter reporter(terminal, CatchInterrupts().get_token());
    try {
      return command.run(flags, reporter);
    } catch (const Json::exception& error) {
      return Invalid("the file that keeps this run's place is damaged: ", error.what());
    } catch (const std::filesystem::filesystem_error& error) {
      return Invalid(WithoutControls(error.what()));
    }
  }
  return Invalid(Quoted(arguments[0]), " is not a command; expected ", Alternatives(names));
}

}  // namespace

int RunTune(const std::vector<std::string>& arguments, const std::string& version) {
  if (arguments.empty() || arguments[0] == "--help" || arguments[0] == "-h") {
    PrintHelp();
    return 0;
  }
  if (arguments[0] == "--version") {
    absl::PrintF("starhop-tune %s\n", version);
    return 0;
  }
  const absl::Status status = Dispatch(arguments);
  if (status.ok()) return 0;
  if (absl::IsCancelled(status)) {
    absl::FPrintF(stderr, "starhop-tune: interrupted; the same command goes on from here\n");
    return InterruptedStatus();
  }
  absl::FPrintF(stderr, "starhop-tune: %s\n", status.message());
  return 1;
}

}  // namespace starhop
