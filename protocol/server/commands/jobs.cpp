#include "protocol/server/commands/jobs.h"

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "api/bench.h"
#include "engine/movegen.h"
#include "engine/perft.h"
#include "protocol/server/commands/engine_state.h"
#include "protocol/server/parse/arguments.h"
#include "protocol/server/parse/go_request.h"

namespace starhop {
namespace {

// Progress is gathered for this long, so a fast move costs one write and wakes the manager once.
constexpr Milliseconds kProgressInterval{50};

using Control = std::shared_ptr<api::SearchControl>;

// What a job has yet to write. Whatever is left at its end tells the user that it is over.
using Unsent = std::shared_ptr<std::string>;

// Marks the engine busy until the result is called.
api::Bot::OnEnd BeginJob(EngineState& engine, const Control& control, const Unsent& unsent) {
  engine.requests.JobStarted(control);
  return [&engine, unsent](const absl::Status& status) {
    if (!status.ok()) engine.output.WriteError(OutOfMemory("this command"));
    engine.requests.JobEnding();
    engine.output.Write(*unsent);
    engine.requests.JobEnded();
  };
}

// `work` returns the job's last lines.
void StartJob(EngineState& engine, const Control& control,
              std::function<std::string(const Signals&)> work) {
  const Unsent unsent = std::make_shared<std::string>();
  engine.bot.StartTask(
      [unsent, control, work = std::move(work)] { *unsent = work(control->signals()); },
      BeginJob(engine, control, unsent));
}

void StartSearch(EngineState& engine, const Control& control, Limits limits, bool infinite) {
  const Unsent unsent = std::make_shared<std::string>();
  Output& output = engine.output;
  const Position root = engine.game.position();
  const ReplyStyle style = engine.style;
  auto on_progress = [=, &output, next_write = std::chrono::microseconds(kProgressInterval)](
                         const Report& report) mutable {
    *unsent += InfoLines(style, root, report);
    if (report.elapsed < next_write) return;
    output.Write(std::exchange(*unsent, ""));
    next_write = report.elapsed + kProgressInterval;
  };
  auto on_result = [=, &output](const api::SearchResult& result) {
    if (result.out_of_memory) output.WriteError(OutOfMemory("go"));
    const std::string final_info =
        result.report.depth > 0 || root.IsOver() ? InfoLines(style, root, result.report) : "";
    if (control->Holds(infinite)) output.Write(std::exchange(*unsent, "") + final_info);
    absl::StrAppend(unsent.get(), final_info, BestMoveLine(style, root, result.report));
  };
  engine.bot.StartSearch(
      root, std::move(limits), infinite, control,
      {std::move(on_progress), std::move(on_result), BeginJob(engine, control, unsent)});
}

void StartPerft(EngineState& engine, const Control& control, int depth) {
  StartJob(
      engine, control,
      [&output = engine.output, dialect = engine.style.dialect, root = engine.game.position(),
       depth](const Signals& signals) {
        std::uint64_t total = depth == 0 ? 1 : 0;
        for (const Move move : depth == 0 ? std::vector<Move>() : LegalMoves(root)) {
          const std::uint64_t count =
              Perft(root.After(move), depth - 1, [&] { return signals.PollStop(); });
          if (signals.stop) {
            output.Write("info string perft stopped; the total covers only the moves listed\n");
            break;
          }
          output.Write(absl::StrCat(SpellMove(dialect, root, move), ": ", count, "\n"));
          total += count;
        }
        return absl::StrCat("Nodes searched: ", total, "\n");
      });
}

absl::Status TryGo(EngineState& engine, const Control& control,
                   const absl::StatusOr<GoRequest>& go) {
  STARHOP_RETURN_IF_ERROR(go.status());
  if (const std::optional<int> depth = go->perft) {
    StartPerft(engine, control, *depth);
    return absl::OkStatus();
  }
  absl::StatusOr<Limits> limits = LimitsOf(*go, engine.style.dialect, engine.game.position());
  STARHOP_RETURN_IF_ERROR(limits.status());
  engine.AnnounceEvaluation();
  StartSearch(engine, control, *std::move(limits), go->infinite);
  return absl::OkStatus();
}

}  // namespace

absl::Status StartGo(EngineState& engine, Words words, const Request& request) {
  const absl::Status status =
      TryGo(engine, request.job, request.fault.ok() ? ParseGo(words) : request.fault);
  if (status.ok()) return absl::OkStatus();
  engine.output.WriteError(status);
  request.job->EndPondering();
  return TryGo(engine, request.job, QuickGo());
}

absl::Status StartSolve(EngineState& engine, Words words, const Request& request) {
  const absl::StatusOr<Limits> limits = ParseSolve(words);
  STARHOP_RETURN_IF_ERROR(limits.status());
  const Position root = engine.game.position();
  STARHOP_RETURN_IF_ERROR(api::Bot::CheckSolvable(root));
  // It is owed even if memory runs out.
  const Unsent unsent = std::make_shared<std::string>("solveok\n");
  auto solve = [&engine, root, limits = *limits, control = request.job,
                dialect = engine.style.dialect] {
    const Solution best = *engine.bot.Solve(
        root, limits, control->signals(),
        [&](const Solution& better) { engine.output.Write(SolutionLine(dialect, root, better)); });
    if (!best.moves.empty()) return;
    engine.output.Write(best.proven ? "info string no way home: other marbles hold the target\n"
                                    : "info string no way home was found\n");
  };
  engine.bot.StartTask(std::move(solve), BeginJob(engine, request.job, unsent));
  return absl::OkStatus();
}

absl::Status StartBench(EngineState& engine, Words words, const Request& request) {
  const absl::StatusOr<int> depth = ParseBenchDepth(words);
  STARHOP_RETURN_IF_ERROR(depth.status());
  StartJob(engine, request.job, [&output = engine.output, depth = *depth](const Signals& signals) {
    return BenchSummary(api::RunBench(
        depth, signals, [&](const api::BenchSearch& search) { output.Write(BenchLine(search)); }));
  });
  return absl::OkStatus();
}

}  // namespace starhop
