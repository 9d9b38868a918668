#include "protocol/server/command_line.h"

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <boost/program_options.hpp>

#include "engine/text.h"
#include "platform/console.h"
#include "protocol/flag_error.h"
#include "protocol/server/bench.h"
#include "protocol/server/server.h"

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
          "  starhop bench [DEPTH] Run a fixed set of searches and print their nodes\n\n"
       << flags;
  return text.str();
}

int RunWords(const std::vector<absl::string_view>& words) {
  if (words[0] != "bench") return Refuse(Quoted(words[0]) + " is not a command; expected bench");
  const absl::StatusOr<int> depth = ParseBenchDepth(std::span(words).subspan(1));
  if (!depth.ok()) return Refuse(depth.status().message());
  WriteToConsole(BenchSummary(RunBench(*depth, {}, WriteToConsole)));
  return 0;
}

}  // namespace

int RunCommandLine(int argc, const char* const* argv, const Edition& edition) {
  po::options_description flags("Flags");
  flags.add_options()("help,h", "Print this text")("version", "Print the version");
  po::variables_map given;
  std::vector<std::string> words;
  try {
    const po::parsed_options parsed = po::command_line_parser(argc, argv).options(flags).run();
    po::store(parsed, given);
    words = po::collect_unrecognized(parsed.options, po::include_positional);
  } catch (po::error& error) {
    return Refuse(FlagErrorText(error));
  }

  PrepareConsole();
  if (given.count("help") != 0) {
    WriteToConsole(Usage(flags));
  } else if (given.count("version") != 0) {
    WriteToConsole(edition.Name() + "\n");
  } else if (!words.empty()) {
    return RunWords({words.begin(), words.end()});
  } else {
    Serve(edition);
  }
  return 0;
}

}  // namespace starhop
