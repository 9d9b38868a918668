#include "protocol/server/cli/command_line.h"

#include <iostream>
#include <new>
#include <sstream>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>
#include <boost/program_options.hpp>

#include "api/bench.h"
#include "base/text.h"
#include "cli/flag_error.h"
#include "platform/console.h"
#include "platform/memory.h"
#include "protocol/server/cli/genfens.h"
#include "protocol/server/commands/server.h"
#include "protocol/server/parse/arguments.h"

namespace starhop {
namespace {

namespace po = boost::program_options;

int Refuse(absl::string_view why) {
  std::cerr << "starhop: " << why << "\nTry starhop --help.\n";
  return 2;
}

std::string Usage(const po::options_description& flags) {
  std::ostringstream text;
  text << "Starhop, a Chinese Checkers engine.\n\n"
          "Usage:\n"
          "  starhop               Speak UGI, UCI or CCP on standard input and output;\n"
          "                        type help there for the commands\n"
          "  starhop bench [DEPTH] Run a fixed set of searches and print their nodes\n"
          "  starhop genfens N seed S [book FILE] [plies P] [fields 6]\n"
          "                        Print N openings, as OpenBench asks for them\n\n"
       << flags;
  return text.str();
}

int RunWords(const EngineState& engine, Words words) {
  if (words.size() > 1 && words.back() == "quit") words = words.first(words.size() - 1);
  if (words[0] == "genfens") {
    const absl::Status status = GenerateFens(engine.game.rules(), words.subspan(1), WriteToConsole);
    return status.ok() ? 0 : Refuse(status.message());
  }
  if (words[0] != "bench") {
    return Refuse(Quoted(words[0]) + " is not a command; expected bench or genfens");
  }
  const absl::StatusOr<int> depth = ParseBenchDepth(words.subspan(1));
  if (!depth.ok()) return Refuse(depth.status().message());
  WriteToConsole(BenchSummary(api::RunBench(
      *depth, {}, [](const api::BenchSearch& search) { WriteToConsole(BenchLine(search)); })));
  return 0;
}

int RunEngine(const BuildInfo& build, const std::vector<std::string>& options,
              const std::string& command) {
  UseOneHeap();
  EngineState engine(build);
  for (const std::string& assignment : options) {
    const absl::StatusOr<OptionRequest> option = ParseAssignment(engine.bot.options(), assignment);
    const absl::Status status =
        option.ok() ? engine.bot.options().Set(option->name, option->value) : option.status();
    if (!status.ok()) return Refuse(status.message());
  }
  engine.evaluation_name = engine.bot.EvaluationName(engine.game.position());
  const std::vector<absl::string_view> words = SplitWords(command);
  if (!words.empty()) return RunWords(engine, words);
  Serve(engine);
  return 0;
}

}  // namespace

int RunCommandLine(int argc, const char* const* argv, const BuildInfo& build) {
  po::options_description flags("Flags");
  std::vector<std::string> options;
  flags.add_options()("option", po::value(&options)->value_name("NAME=VALUE"),
                      "Set an option at the start, as setoption would. May be repeated")(
      "help,h", "Print this text")("version", "Print the version");
  po::variables_map given;
  std::vector<std::string> words;
  try {
    const po::parsed_options parsed =
        po::command_line_parser(ArgumentsOf(argc, argv)).options(flags).run();
    po::store(parsed, given);
    po::notify(given);
    words = po::collect_unrecognized(parsed.options, po::include_positional);
  } catch (po::error& error) {
    return Refuse(FlagErrorText(error));
  }

  PrepareConsole();
  if (given.count("help") != 0) {
    WriteToConsole(Usage(flags));
  } else if (given.count("version") != 0) {
    WriteToConsole(build.Name() + "\n");
  } else {
    try {
      return RunEngine(build, options, absl::StrJoin(words, " "));
    } catch (const std::bad_alloc&) {
      std::cerr << "starhop: there is not enough memory to run\n";
      return 1;
    }
  }
  return 0;
}

}  // namespace starhop
