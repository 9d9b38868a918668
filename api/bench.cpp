#include "api/bench.h"

#include <algorithm>
#include <array>

#include "api/bench_positions.h"
#include "engine/fen.h"
#include "search/player.h"

namespace starhop::api {
namespace {

struct BenchSearcher {
  SearchKind kind;
  absl::string_view name;
  // By PlayerCountIndex. A limit on nodes would give the same count whatever the search did.
  std::array<int, kPlayerCounts.size()> depths;
};

constexpr std::array<BenchSearcher, 2> kSearchers = {{
    {SearchKind::kAlphaBeta, "alphabeta", {18, 13, 12, 10}},
    {SearchKind::kMcts, "mcts", {15, 15, 15, 15}},
}};

}  // namespace

BenchResult RunBench(int most_depth, const Signals& signals,
                     const std::function<void(const BenchSearch&)>& on_search) {
  Player player;
  BenchResult total;
  for (const BenchSearcher& searcher : kSearchers) {
    player.settings().search = searcher.kind;
    for (const BenchGame& game : kBenchGames) {
      for (const absl::string_view fen : {game.opening, game.middle, game.late}) {
        const Position position = ParseFen(fen).value();
        const int depth =
            std::min(most_depth, searcher.depths[PlayerCountIndex(position.players())]);
        player.NewGame();
        const Report report = player.Search(position, {.depth = depth}, signals);
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
        total.stopped = signals.stop;
        if (total.stopped) return total;
        on_search({searcher.name, position, depth, report});
      }
    }
  }
  return total;
}

}  // namespace starhop::api
