#include "gui/server/engines/process_runner.h"

#include "base/text.h"
#include "gui/server/engines/watched_search.h"
#include "protocol/client/review.h"
#include "protocol/client/solution.h"

namespace starhop::gui {
namespace {

// An engine gets this long past its move time before it is told to stop.
constexpr Milliseconds kLeeway{250};

// An analysis keeps its process at least this long, and then gives way to whoever waits.
constexpr Milliseconds kSlice{300};

client::GameLine GameLineOf(const EngineRequest& request) {
  client::GameLine line(request.start);
  for (const Move move : request.moves) line.Play(move);
  return line;
}

EngineJob JobFor(const EngineRequest& request, EngineJob::Kind kind) {
  return {.rules = request.start.rules(),
          .usage = request.usage,
          .cancel = request.cancel,
          .kind = kind,
          .restarted = request.on_restart};
}

// For an engine that is to report this many lines, with winning chances.
OptionValues ReportingOptions(int lines) {
  return {{"UCI_ShowWDL", "true"}, {"MultiPV", absl::StrCat(lines)}};
}

SearchLine SearchLineOf(const Position& position, const client::Info& info) {
  SearchLine line{client::LegalPrefix(position, info.pv), info.depth, info.score};
  if (std::ssize(info.winprob) == position.players()) line.chances = info.winprob;
  return line;
}

client::SearchLimits SearchLimitsOf(const MoveRequest& request) {
  if (!request.clocks) return {.move_time = request.longest};
  client::SearchLimits limits;
  for (Seat seat = 0; seat < request.start.players(); ++seat) {
    limits.clocks[seat] = {request.clocks->left[seat], request.clocks->increment};
  }
  return limits;
}

// Makes `job` hand over what its work leaves in the result.
template <class T>
std::shared_ptr<T> ResultOf(EngineJob& job, std::function<void(const absl::StatusOr<T>&)> on_done) {
  auto result = std::make_shared<T>();
  job.done = [result, on_done = std::move(on_done)](const absl::Status& status) {
    on_done(status.ok() ? absl::StatusOr<T>(*result) : status);
  };
  return result;
}

}  // namespace

// A thread of the pool has it during a slice, and the scheduler between slices.
struct ProcessRunner::Analysis {
  const AnalysisRequest request;
  const client::GameLine game = GameLineOf(request);
  Clock::duration time_left = request.longest;
  std::optional<int> depth;  // Of the lines last shown
};

void ProcessRunner::ChooseMove(MoveRequest request) {
  WatchedSearch search{GameLineOf(request), SearchLimitsOf(request), grace_, request.cancel};
  const Milliseconds longest = request.longest + (request.clocks ? Milliseconds(0) : kLeeway);
  search.has_had_enough = [longest](auto elapsed) { return elapsed >= longest; };
  search.show = [this, cancel = request.cancel, on_progress = request.on_progress,
                 position = search.game.position()](auto lines) {
    scheduler_.Post(cancel, std::bind_front(on_progress, SearchLineOf(position, lines[0])));
  };

  const Player& player = request.player;
  EngineJob job = JobFor(request, EngineJob::Kind::kBotMove);
  job.engine = player.engine;
  job.options = ReportingOptions(1);
  job.options.merge(player.OptionsInPlay());
  if (player.level) job.options[kLevelOption] = absl::StrCat(*player.level);
  job.started = request.on_start;
  job.work = [search, played = ResultOf(job, request.on_done)](client::Engine& engine,
                                                               const std::stop_token& closing) {
    const absl::StatusOr<client::Answer> answer = search.Run(engine, closing);
    STARHOP_RETURN_IF_ERROR(answer.status());
    *played = {.move = answer->move,
               .score = answer->info.score,
               .depth = answer->info.depth,
               .milliseconds = answer->elapsed / Milliseconds(1)};
    return absl::OkStatus();
  };
  pool_.Submit(std::move(job));
}

void ProcessRunner::Analyse(AnalysisRequest request) {
  RunSlice(std::make_shared<Analysis>(Analysis{std::move(request)}));
}

void ProcessRunner::RunSlice(const std::shared_ptr<Analysis>& analysis) {
  WatchedSearch search{analysis->game, {}, grace_, analysis->request.cancel};
  search.has_had_enough = [this, analysis](auto elapsed) {
    return elapsed >= analysis->time_left || (elapsed >= kSlice && pool_.OthersWait());
  };
  search.show = [this, analysis](std::span<const client::Info> infos) {
    // A new slice starts from the shallows again.
    if (infos[0].depth < analysis->depth) return;
    analysis->depth = infos[0].depth;
    std::vector<SearchLine> lines;
    for (const client::Info& info : infos)
      lines.push_back(SearchLineOf(analysis->game.position(), info));
    scheduler_.Post(analysis->request.cancel,
                    std::bind_front(analysis->request.on_progress, std::move(lines)));
  };

  EngineJob job = JobFor(analysis->request, EngineJob::Kind::kAnalysis);
  job.options = ReportingOptions(analysis->request.lines);
  job.work = [search, analysis](client::Engine& engine, const std::stop_token& closing) {
    const absl::StatusOr<client::Answer> answer = search.Run(engine, closing);
    // An engine that stops by itself has nothing to add.
    if (answer.ok()) {
      analysis->time_left -= answer->elapsed < kSlice ? analysis->time_left : answer->elapsed;
    }
    return answer.status();
  };
  job.done = [this, analysis](const absl::Status& status) {
    if (status.ok() && analysis->time_left.count() > 0) return RunSlice(analysis);
    analysis->request.on_done(status);
  };
  pool_.Submit(std::move(job));
}

void ProcessRunner::Explain(ExplanationRequest request) {
  EngineJob job = JobFor(request, EngineJob::Kind::kExplanation);
  job.work = [game = GameLineOf(request), move = request.move, cancel = request.cancel,
              result = ResultOf(job, request.on_done)](client::Engine& engine,
                                                       const std::stop_token& /*closing*/) {
    absl::StatusOr<Explanation> explanation = client::Explain(engine, game, move, cancel);
    if (explanation.ok()) *result = *explanation;
    return absl::IsCancelled(explanation.status()) ? absl::OkStatus() : explanation.status();
  };
  pool_.Submit(std::move(job));
}

void ProcessRunner::Solve(SolutionRequest request) {
  EngineJob job = JobFor(request, EngineJob::Kind::kExplanation);
  job.done = request.on_done;
  job.work = [this, request = std::move(request)](client::Engine& engine,
                                                  const std::stop_token& /*closing*/) {
    const absl::Status status = client::Solve(
        engine, GameLineOf(request), request.longest, request.cancel, [&](const Solution& better) {
          scheduler_.Post(request.cancel, std::bind_front(request.on_progress, better));
        });
    return absl::IsCancelled(status) ? absl::OkStatus() : status;
  };
  pool_.Submit(std::move(job));
}

}  // namespace starhop::gui
