// Prints an engine's speed, latency and memory, beside another engine's if one is named.
#include <algorithm>
#include <exception>
#include <functional>
#include <iostream>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <boost/program_options.hpp>

#include "api/bench_positions.h"
#include "cli/flag_error.h"
#include "tests/benchmarks/ugi_probe.h"

namespace starhop {
namespace {

namespace po = boost::program_options;

using CommandLine = std::vector<std::string>;

constexpr double kMillion = 1e6;
constexpr std::chrono::milliseconds kMoveTime{700};

struct Measure {
  std::string name;
  std::function<double(const CommandLine&)> take;
};

absl::string_view MidGame(int players) {
  return api::kBenchGames[PlayerCountIndex(players)].middle;
}

// An engine with no choice of search or evaluation is taken to be a classical alpha-beta one.
void Choose(UgiProbe& engine, absl::string_view search) {
  if (search != "alphabeta" || engine.Offers("Search", search)) engine.Set("Search", search);
  if (engine.Offers("Eval", "classical")) engine.Set("Eval", "classical");
}

std::vector<double> SortedSamples(int count, const std::function<double()>& take) {
  std::vector<double> samples(count);
  std::ranges::generate(samples, take);
  std::ranges::sort(samples);
  return samples;
}

Measure PerftRate(absl::string_view where, absl::string_view fen) {
  return {absl::StrCat("Perft, ", where, " (M leaves/s)"), [fen](const CommandLine& command) {
            return UgiProbe(command).LeavesPerSecond(fen) / kMillion;
          }};
}

Measure NodeRate(absl::string_view search, absl::string_view where, absl::string_view fen) {
  return {absl::StrCat(search, ", ", where, " (M nodes/s)"), [=](const CommandLine& command) {
            UgiProbe engine(command);
            Choose(engine, search);
            return engine.NodesPerSecond(fen, kMoveTime) / kMillion;
          }};
}

Measure TwoThreads(absl::string_view search) {
  return {absl::StrCat(search, ", two threads against one"), [=](const CommandLine& command) {
            UgiProbe engine(command);
            Choose(engine, search);
            engine.Set("Threads", "2");
            const double two = engine.NodesPerSecond(MidGame(2), kMoveTime);
            engine.Set("Threads", "1");
            return two / engine.NodesPerSecond(MidGame(2), kMoveTime);
          }};
}

Measure Launch() {
  return {"Launch to ugiok, median of 11 (ms)", [](const CommandLine& command) {
            return SortedSamples(11, [&] { return UgiProbe(command).launch_milliseconds(); })[5];
          }};
}

Measure Stop(absl::string_view search) {
  return {absl::StrCat(search, ", stop to bestmove, worst of 7 (ms)"),
          [=](const CommandLine& command) {
            UgiProbe engine(command);
            Choose(engine, search);
            return SortedSamples(7, [&] { return engine.StopMilliseconds(); }).back();
          }};
}

Measure Memory(int hash_mib) {
  return {absl::StrCat("Peak resident memory, Hash ", hash_mib, " (MiB)"),
          [=](const CommandLine& command) {
            UgiProbe engine(command);
            engine.Set("Hash", absl::StrCat(hash_mib));
            for (const absl::string_view search : {"alphabeta", "mcts"}) {
              if (engine.Offers("Search", search)) engine.Set("Search", search);
              engine.NodesPerSecond(MidGame(2), kMoveTime);
            }
            return engine.PeakResidentMib();
          }};
}

std::vector<Measure> Measures() {
  return {
      PerftRate("start", ""),
      PerftRate("mid-game", MidGame(2)),
      PerftRate("mid-game, 3 players", MidGame(3)),
      PerftRate("mid-game, 6 players", MidGame(6)),
      NodeRate("alphabeta", "start", ""),
      NodeRate("alphabeta", "mid-game", MidGame(2)),
      NodeRate("alphabeta", "mid-game, 3 players", MidGame(3)),
      NodeRate("alphabeta", "mid-game, 6 players", MidGame(6)),
      NodeRate("mcts", "mid-game", MidGame(2)),
      NodeRate("mcts", "mid-game, 6 players", MidGame(6)),
      TwoThreads("alphabeta"),
      TwoThreads("mcts"),
      Launch(),
      Stop("alphabeta"),
      Stop("mcts"),
      Memory(16),
      Memory(128),
  };
}

// Prints one cell. Where there is no figure, `gaps` gets the reason.
std::optional<double> PrintFigure(const Measure& measure, const CommandLine& command,
                                  std::set<std::string>& gaps) {
  try {
    const double figure = measure.take(command);
    std::cout << absl::StrFormat(" %10.2f", figure);
    return figure;
  } catch (const std::runtime_error& error) {
    gaps.insert(absl::StrCat(command[0], ": ", error.what()));
    std::cout << absl::StrFormat(" %10s", "-");
    return std::nullopt;
  }
}

// Returns whether our own column is complete.
bool PrintTable(const CommandLine& ours, const CommandLine& other) {
  // Fails at once for what is no engine at all.
  for (const CommandLine& command : {ours, other}) {
    if (!command.empty()) UgiProbe{command};
  }
  std::cout << absl::StrFormat("%-48s %10s", "Measure", "Engine")
            << (other.empty() ? "" : absl::StrFormat(" %10s %8s", "Other", "Ratio")) << '\n';
  bool complete = true;
  std::set<std::string> gaps;
  for (const Measure& measure : Measures()) {
    std::cout << absl::StrFormat("%-48s", measure.name) << std::flush;
    const std::optional<double> our = PrintFigure(measure, ours, gaps);
    const std::optional<double> their =
        other.empty() ? std::nullopt : PrintFigure(measure, other, gaps);
    if (our && their) std::cout << absl::StrFormat(" %7.2fx", *our / *their);
    std::cout << '\n';
    complete &= our.has_value();
  }
  for (const std::string& gap : gaps) std::cout << "- " << gap << '\n';
  return complete;
}

int Run(int argc, const char* const* argv) {
  std::string engine;
  po::options_description flags("Usage: speed_benchmark --engine PATH [-- OTHER COMMAND...]");
  flags.add_options()("help,h", "Print this text")(
      "engine", po::value(&engine)->required()->value_name("PATH"), "The UGI engine to measure");
  const po::parsed_options parsed = po::command_line_parser(argc, argv).options(flags).run();
  po::variables_map given;
  po::store(parsed, given);
  if (given.count("help") != 0) {
    std::cout << flags;
    return 0;
  }
  po::notify(given);
  const CommandLine other = po::collect_unrecognized(parsed.options, po::include_positional);
  return PrintTable({engine}, other) ? 0 : 1;
}

}  // namespace
}  // namespace starhop

int main(int argc, char** argv) {
  try {
    return starhop::Run(argc, argv);
  } catch (std::exception& error) {
    std::cerr << "speed_benchmark: " << starhop::FlagErrorText(error) << '\n';
    return 2;
  }
}
