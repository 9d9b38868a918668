#include "api/bench.h"

#include <algorithm>
#include <array>

#include <absl/strings/str_format.h>

#include "api/bench_positions.h"
#include "engine/fen.h"
#include "engine/notation.h"
#include "protocol/server/print/report_text.h"
#include "search/player.h"

namespace starhop {
namespace {

constexpr int kNoDepthLimit = 100;

struct Contender {
  SearchKind kind;
  absl::string_view name;
  // By TableIndex. A limit on nodes would give the same count whatever the search did.
  std::array<int, kPlayerCounts.size()> depths;
};

constexpr std::array<Contender, 2> kSearchers = {{
    {SearchKind::kAlphaBeta, "alphabeta", {18, 13, 12, 10}},
    {SearchKind::kMcts, "mcts", {15, 15, 15, 15}},
}};

}  // namespace

absl::StatusOr<int> ParseBenchDepth(Words words) {
  if (words.empty()) return kNoDepthLimit;
  if (words.size() > 1) return Unexpected(words.subspan(1), "the depth of bench", "nothing");
  return ParseNumber("the depth of bench", words[0], 1, kNoDepthLimit);
}

BenchResult RunBench(int most_depth, const Signals& signals,
                     const std::function<void(absl::string_view)>& on_line) {
  Player player;
  BenchResult total;
  for (const Contender& searcher : kSearchers) {
    player.settings().search = searcher.kind;
    for (const BenchGame& game : kBenchGames) {
      for (const absl::string_view fen : {game.opening, game.middle, game.late}) {
        const Position position = ParseFen(fen).value();
        const int depth = std::min(most_depth, searcher.depths[TableIndex(position.players())]);
        player.NewGame();
        const Report report = player.Search(position, {.depth = depth}, signals);
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
        total.stopped = signals.stop;
        if (total.stopped) return total;
        on_line(absl::StrFormat("%-9s players %d round %2d depth %2d move %-6s count %d\n",
                                searcher.name, position.players(), position.round(), depth,
                                MoveText(report.lines[0].moves[0]), report.nodes));
      }
    }
  }
  return total;
}

std::string BenchSummary(const BenchResult& result) {
  return absl::StrCat(result.stopped ? "info string bench stopped; the count is partial\n" : "",
                      result.nodes, " nodes ", NodesPerSecond(result.nodes, result.elapsed),
                      " nps\n");
}

}  // namespace starhop
