#include "protocol/server/print/report_text.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "engine/notation.h"

namespace starhop {
namespace {

void AppendScore(std::string& text, Dialect dialect, const Position& root, const Line& line) {
  if (!line.mate_plies) {
    absl::StrAppend(&text, " score cp ", line.centimoves);
    return;
  }
  const int unit = PliesPerMateUnit(dialect, root);
  const int count = (std::abs(*line.mate_plies) + unit - 1) / unit;
  absl::StrAppend(&text, " score mate ", *line.mate_plies < 0 ? -count : count);
}

void AppendChances(std::string& text, const Position& root, const Chances& chances) {
  if (root.rules().sides() == 2) {
    absl::StrAppend(&text, " wdl ", chances.win[root.turn()], " ", chances.draw, " ",
                    chances.win[root.SeatAfter(root.turn())]);
  }
  text += " winprob";
  for (Seat seat = 0; seat < root.players(); ++seat) absl::StrAppend(&text, " ", chances.win[seat]);
}

void AppendMoves(std::string& text, Dialect dialect, Position position, const Line& line) {
  if (!line.moves.empty()) text += " pv";
  for (const Move move : line.moves) {
    absl::StrAppend(&text, " ", SpellMove(dialect, position, move));
    position.Play(move);
  }
}

std::int64_t NodesPerSecond(std::int64_t nodes, std::chrono::microseconds elapsed) {
  const std::chrono::duration<double> seconds = std::max(elapsed, std::chrono::microseconds(1));
  return static_cast<std::int64_t>(static_cast<double>(nodes) / seconds.count());
}

}  // namespace

std::string InfoLines(const ReplyStyle& style, const Position& root, const Report& report) {
  std::string text;
  int rank = 0;
  for (const Line& line : report.lines) {
    absl::StrAppend(&text, "info depth ", report.depth, " seldepth ", report.selective_depth,
                    " multipv ", ++rank);
    AppendScore(text, style.dialect, root, line);
    if (style.shows_chances) AppendChances(text, root, line.chances);
    absl::StrAppend(&text, " nodes ", report.nodes, " nps ",
                    NodesPerSecond(report.nodes, report.elapsed), " hashfull ",
                    report.hash_per_mille, " time ", report.elapsed / Milliseconds(1));
    AppendMoves(text, style.dialect, root, line);
    text += '\n';
  }
  return text;
}

std::string BestMoveLine(const ReplyStyle& style, const Position& root, const Report& report) {
  const std::vector<Move>& moves = report.lines[0].moves;
  if (moves.empty()) return "bestmove (none)\n";
  std::string text = "bestmove " + SpellMove(style.dialect, root, moves[0]);
  if (style.names_ponder_move && moves.size() > 1) {
    absl::StrAppend(&text, " ponder ", SpellMove(style.dialect, root.After(moves[0]), moves[1]));
  }
  return text + "\n";
}

std::string SolutionLine(Dialect dialect, Position root, const Solution& solution) {
  std::string line = absl::StrCat("solve moves ", solution.moves.size(), " proven ",
                                  solution.proven ? "true" : "false", " line");
  for (const Move move : solution.moves) {
    absl::StrAppend(&line, " ", SpellMove(dialect, root, move));
    root = AfterOwnMove(root, move);
  }
  return line + "\n";
}

std::string BenchLine(const api::BenchSearch& search) {
  return absl::StrFormat("%-9s players %d round %2d depth %2d move %-6s count %d\n",
                         search.searcher, search.position.players(), search.position.round(),
                         search.depth, MoveText(search.report.lines[0].moves[0]),
                         search.report.nodes);
}

std::string BenchSummary(const api::BenchResult& result) {
  return absl::StrCat(result.stopped ? "info string bench stopped; the count is partial\n" : "",
                      result.nodes, " nodes ", NodesPerSecond(result.nodes, result.elapsed),
                      " nps\n");
}

}  // namespace starhop
