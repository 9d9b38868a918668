#include "protocol/server/commands/jobs.h"

#include <algorithm>
#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "api/bench.h"
#include "base/text.h"
#include "engine/movegen.h"
#include "engine/perft.h"
#include "protocol/server/commands/engine_state.h"
#include "protocol/server/parse/go_request.h"

namespace starhop {
namespace {

// Progress is gathered for this long, so a fast move costs one write and wakes the manager once.
constexpr Milliseconds kProgressInterval{50};

// A `go` is owed a move even when memory runs out.
Report SearchOrGuess(Player& player, Output& output, const Position& root, const Limits& limits,
                     const Signals& signals, const OnReport& on_report) {
  try {
    return player.Search(root, limits, signals, on_report);
  } catch (const std::bad_alloc&) {
    output.WriteError(OutOfMemory("go"));
    std::vector<Move> moves = limits.only.empty() ? LegalMoves(root) : limits.only;
    std::ranges::sort(moves, {}, [&](Move move) { return -DistanceGained(root, move); });
    moves.resize(std::min<std::size_t>(moves.size(), 1));
    return {.lines = {{.moves = moves}}};
  }
}

JobThread::Work SearchWork(EngineState& engine, Limits limits, bool infinite) {
  return
      [&player = engine.player, &output = engine.output, style = engine.style,
       root = engine.game.position(), limits = std::move(limits), infinite](JobControl& control) {
        std::string unsent;
        std::chrono::microseconds next_write = kProgressInterval;
        const auto note = [&](const Report& report) {
          unsent += InfoLines(style, root, report);
          if (report.elapsed < next_write) return;
          output.Write(std::exchange(unsent, ""));
          next_write = report.elapsed + kProgressInterval;
        };
        const Report result = SearchOrGuess(player, output, root, limits, control.signals(), note);
        const std::string final_info =
            result.depth > 0 || root.IsOver() ? InfoLines(style, root, result) : "";
        if (control.Holds(infinite)) {
          output.Write(std::exchange(unsent, "") + final_info);
          control.AwaitRelease(infinite);
        }
        return absl::StrCat(unsent, final_info, BestMoveLine(style, root, result));
      };
}

JobThread::Work PerftWork(EngineState& engine, int depth) {
  return [&output = engine.output, dialect = engine.style.dialect, root = engine.game.position(),
          depth](JobControl& control) {
    const std::atomic<bool>& stop = control.signals().stop;
    std::uint64_t total = depth == 0 ? 1 : 0;
    for (const Move move : depth == 0 ? std::vector<Move>() : LegalMoves(root)) {
      const std::uint64_t count = Perft(root.After(move), depth - 1, &stop);
      if (stop) {
        output.Write("info string perft stopped; the total covers only the moves listed\n");
        break;
      }
      output.Write(absl::StrCat(SpellMove(dialect, root, move), ": ", count, "\n"));
      total += count;
    }
    return absl::StrCat("Nodes searched: ", total, "\n");
  };
}

absl::StatusOr<JobThread::Work> WorkFor(EngineState& engine, const absl::StatusOr<GoRequest>& go) {
  if (!go.ok()) return go.status();
  if (const std::optional<int> depth = go->perft) return PerftWork(engine, *depth);
  absl::StatusOr<Limits> limits = LimitsOf(*go, engine.style.dialect, engine.game.position());
  if (!limits.ok()) return limits.status();
  AnnounceEvaluation(engine);
  return SearchWork(engine, *std::move(limits), go->infinite);
}

}  // namespace

absl::Status StartGo(EngineState& engine, Words words, const Request& request) {
  absl::StatusOr<JobThread::Work> work =
      WorkFor(engine, request.fault.ok() ? ParseGo(words) : request.fault);
  if (!work.ok()) {
    engine.output.WriteError(work.status());
    request.job->EndPondering();
    work = WorkFor(engine, QuickGo());
  }
  engine.jobs.Start(request.job, *std::move(work));
  return absl::OkStatus();
}

absl::Status StartBench(EngineState& engine, Words words, const Request& request) {
  const absl::StatusOr<int> depth = ParseBenchDepth(words);
  if (!depth.ok()) return depth.status();
  engine.jobs.Start(request.job, [&output = engine.output, depth = *depth](JobControl& control) {
    return BenchSummary(
        RunBench(depth, control.signals(), [&](absl::string_view line) { output.Write(line); }));
  });
  return absl::OkStatus();
}

}  // namespace starhop
