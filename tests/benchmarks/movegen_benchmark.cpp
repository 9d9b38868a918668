// Move generation on each vector target that this machine can run.
#include <cstdint>
#include <string>

#include <absl/strings/str_cat.h>
#include <benchmark/benchmark.h>

#include "api/bench_positions.h"
#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/perft.h"
#include "engine/vector_target.h"

namespace starhop {
namespace {

// Returns the moves or leaves that it found, which are the items of the report.
using Kernel = std::uint64_t (*)(const Position&);

std::uint64_t ListEveryMove(const Position& position) {
  MoveBuffer moves;
  return ListMoves(position, Heading::kAny, moves);
}

std::uint64_t CountThreePlies(const Position& position) { return Perft(position, 3); }

void Time(benchmark::State& state, Kernel kernel, const std::string& target,
          const Position& position) {
  if (!UseVectorTarget(target).ok()) state.SkipWithError("this target cannot run here");
  std::uint64_t items = 0;
  while (state.KeepRunning()) items += kernel(position);
  state.SetItemsProcessed(static_cast<std::int64_t>(items));
}

void Register(absl::string_view name, Kernel kernel) {
  for (const std::string& target : VectorTargets()) {
    const auto add = [&](absl::string_view where, const Position& position) {
      benchmark::RegisterBenchmark(absl::StrCat(name, "/", target, "/", where).c_str(), Time,
                                   kernel, target, position);
    };
    add("start", Position());
    for (const int players : {2, 6}) {
      add(absl::StrCat("middle", players),
          ParseFen(api::kBenchGames[PlayerCountIndex(players)].middle).value());
    }
  }
}

}  // namespace
}  // namespace starhop

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  starhop::Register("ListMoves", starhop::ListEveryMove);
  starhop::Register("Perft3", starhop::CountThreePlies);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}
