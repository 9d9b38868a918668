#include "tuning/match/play/match.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include <absl/time/clock.h>

#include "engine/fen.h"
#include "platform/interrupt.h"
#include "tuning/match/play/adjudicator.h"
#include "tuning/match/play/engine_pool.h"
#include "tuning/match/play/move_notes.h"
#include "tuning/match/play/preparation.h"
#include "tuning/match/setup/cpu_load.h"

namespace starhop::match {
namespace {

constexpr int kMostReplays = 3;

struct Assignment {
  std::int64_t game = 0;
  Fixture fixture;
  Opening opening;
  std::optional<int> opponent_elo;  // In a rating run
};

struct FinishedGame {
  GameRecord record;
  std::vector<std::string> notes;
  std::string fault;  // A forfeit or a false mate
};

// Hands games to the workers, each of which is a thread, and takes in their results.
class MatchRunner {
 public:
  MatchRunner(const MatchSettings& settings, const EngineFiles& files, Preparation prepared,
              MatchObserver& observer, MatchLog& log)
      : settings_(settings),
        names_(DistinctNames(settings.engines)),
        files_(files),
        observer_(observer),
        log_(log),
        match_(std::move(prepared)) {}

  absl::StatusOr<MatchState> Run(std::list<EnginePool>& pools, const std::stop_token& cancel) {
    const std::stop_callback relay(cancel, [this] { stop_.request_stop(); });
    std::vector<std::jthread> workers;
    std::unique_lock lock(mutex_);
    for (const std::string& note : match_.notes) observer_.OnNote(note);
    observer_.OnStart(match_.state);
    busy_workers_ = static_cast<int>(pools.size());
    for (EnginePool& pool : pools) workers.emplace_back([this, &pool] { PlayGames(pool); });
    while (!worker_done_.wait_for(lock, Milliseconds(500), [this] { return busy_workers_ == 0; })) {
      observer_.OnTick(match_.state);
    }
    STARHOP_RETURN_IF_ERROR(first_failure_);
    match_.state.standings.Close();
    return std::move(match_.state);
  }

 private:
  void PlayGames(EnginePool& pool) {
    absl::Status status;
    for (bool is_first = true; status.ok(); is_first = false) {
      const std::optional<Assignment> next = Claim();
      if (!next) break;
      if (!is_first && settings_.pause.count() > 0) Pause();
      const absl::StatusOr<FinishedGame> finished = Play(*next, pool);
      status = finished.ok() ? Submit(next->game, *finished) : finished.status();
    }
    if (!status.ok()) stop_.request_stop();
    const std::scoped_lock lock(mutex_);
    if (!absl::IsCancelled(status)) first_failure_.Update(status);
    --busy_workers_;
    worker_done_.notify_one();
  }

  std::optional<Assignment> Claim() {
    const std::scoped_lock lock(mutex_);
    Standings& standings = match_.state.standings;
    while (next_game_ < match_.tag.games && !stop_.stop_requested()) {
      const std::int64_t game = next_game_++;
      const Fixture fixture = standings.schedule().At(game);
      if (fixture.round % settings_.shard.count != settings_.shard.number - 1) continue;
      // At an early end, rounds already begun are finished, so that every game counts.
      const bool is_over = standings.is_decided() || standings.only_repeats_left();
      if (is_over && fixture.round > match_.last_round_begun) break;
      if (standings.Has(game)) continue;
      match_.last_round_begun = std::max(match_.last_round_begun, fixture.round);
      log_.Write("match", absl::StrCat("game ", game + 1, " starts"));
      observer_.OnGameStart(game, match_.state);
      Assignment job{game, fixture, match_.openings.ForRound(fixture.round)};
      if (standings.rating()) job.opponent_elo = standings.rating()->OpponentFor(fixture.round);
      return job;
    }
    return std::nullopt;
  }

  void Pause() const {
    std::mutex unshared;
    std::unique_lock lock(unshared);
    std::condition_variable_any().wait_for(lock, stop_.get_token(), settings_.pause,
                                           [] { return false; });
  }

  // A process that starts now must be the same engine as those before it.
  absl::Status CheckFiles(std::span<const int> engines, std::span<const Contestant> seats) const {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (!seats[seat].engine->running())
        STARHOP_RETURN_IF_ERROR(files_.CheckUnchanged(engines[seat]));
    }
    return absl::OkStatus();
  }

  void SetUpOpponents(const Assignment& job, std::span<Contestant> seats) const {
    const int seed = 1 + Random(match_.tag.plan.seed, job.game).Below(1 << 30);
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (job.fixture.engines[seat] == 0) continue;
      seats[seat].options = {{"UCI_Elo", absl::StrCat(*job.opponent_elo)},
                             {"Seed", absl::StrCat(seed)}};
    }
  }

  absl::StatusOr<FinishedGame> Play(const Assignment& job, EnginePool& pool) const {
    const auto engines = std::span(job.fixture.engines).first(settings_.rules.players);
    for (int replays = 0;; ++replays) {
      const int resumes = TimesResumed();
      std::vector<Contestant> seats = pool.SeatEngines(engines);
      if (job.opponent_elo) SetUpOpponents(job, seats);
      STARHOP_RETURN_IF_ERROR(CheckFiles(engines, seats));
      NoteTaker notes(settings_);
      const auto on_move = [&](const Position& position, auto&... rest) {
        notes.OnMove(settings_.engines[engines[position.turn()]], position, rest...);
      };
      absl::StatusOr<GameRecord> record =
          PlayGame(job.opening, seats, settings_.adjudication, stop_.get_token(), on_move);
      STARHOP_RETURN_IF_ERROR(record.status());
      if (IsForfeit(record->termination)) {
        // A scheduler that ends a job signals the engines too, and may reach them first.
        if (record->termination == kCrashed) absl::SleepFor(absl::Milliseconds(20));
        if (stop_.stop_requested()) return absl::CancelledError();
        // Time that passed while we were suspended is no engine's fault.
        const bool overran = record->termination == kOutOfTime || record->termination == kHung;
        if (overran && resumes != TimesResumed() && replays < kMostReplays) continue;
      }
      Label(job, *record);
      std::string fault = IsForfeit(record->termination) ? record->reason : notes.false_mate();
      return FinishedGame{*std::move(record), notes.Notes(), std::move(fault)};
    }
  }

  void Label(const Assignment& job, GameRecord& record) const {
    const int players = settings_.rules.players;
    record.tags = {{"Event", settings_.record.event},
                   {"Site", settings_.record.site},
                   {"Date", absl::FormatTime("%Y.%m.%d", absl::Now(), absl::UTCTimeZone())},
                   {"Round", absl::StrCat(job.fixture.round + 1)}};
    std::vector<PgnTag> controls;
    for (Seat seat = 0; seat < players; ++seat) {
      const int engine = job.fixture.engines[seat];
      record.names[seat] = names_[engine];
      controls.push_back(
          {SeatTag(seat, players) + "TimeControl", settings_.engines[engine].allowance.PgnText()});
    }
    if (std::ranges::count(controls, controls[0].value, &PgnTag::value) == players) {
      controls = {{"TimeControl", controls[0].value}};
    }
    record.tags.insert(record.tags.end(), controls.begin(), controls.end());
    if (job.opponent_elo) record.tags.push_back({kOpponentEloTag, absl::StrCat(*job.opponent_elo)});
    match_.tag.Stamp(job.game, record);
    if (!settings_.record.notes.minimal) return;
    for (RecordedMove& played : record.moves) played = {played.move, played.from_book};
  }

  absl::Status Submit(std::int64_t game, const FinishedGame& finished) {
    const GameRecord& record = finished.record;
    const std::scoped_lock lock(mutex_);
    if (match_.journal) {
      if (const absl::Status status = match_.journal->Add(record); !status.ok()) {
        return {status.code(),
                absl::StrCat(status.message(), "; its ", match_.state.standings.games(),
                             " games of this match are safe, and -resume goes on from them")};
      }
    }
    if (match_.epd)
      STARHOP_RETURN_IF_ERROR(match_.epd->Append(FenOf(record.FinalPosition()) + "\n"));
    match_.state.standings.Add(game, record);
    log_.Write("match", absl::StrCat("game ", game + 1, " ends: ", record.reason));
    observer_.OnGameEnd(game, record, match_.state);
    for (const std::string& note : finished.notes)
      observer_.OnNote(absl::StrCat("in game ", game + 1, ", ", note));
    if (!settings_.strict || finished.fault.empty()) return absl::OkStatus();
    return absl::AbortedError(
        absl::StrCat("-strict stops the match at game ", game + 1, ": ", finished.fault));
  }

  const MatchSettings& settings_;
  const std::vector<std::string> names_;
  const EngineFiles& files_;
  MatchObserver& observer_;
  MatchLog& log_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards all below but the match's tag, which never changes
  Preparation match_;
  std::int64_t next_game_ = 0;
  int busy_workers_ = 0;
  std::condition_variable worker_done_;
  absl::Status first_failure_;
};

}  // namespace

absl::StatusOr<MatchState> RunMatch(const MatchSettings& settings, MatchObserver* observer,
                                    const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(CheckSettings(settings));
  MatchLog log;
  STARHOP_RETURN_IF_ERROR(log.Open(settings.log));
  EngineFiles files(settings.engines);
  std::list<EnginePool> pools;
  const absl::StatusOr<std::vector<int>> threads =
      pools.emplace_back(settings, 1, log).TryEach(cancel);
  STARHOP_RETURN_IF_ERROR(threads.status());
  files.TakeDigests();
  const auto cpus = PlanWorkerCpus(settings, *threads);
  STARHOP_RETURN_IF_ERROR(cpus.status());
  pools.front().Bind(cpus->front());
  for (int worker = 1; worker < std::ssize(*cpus); ++worker) {
    pools.emplace_back(settings, worker + 1, log).Bind((*cpus)[worker]);
  }
  absl::StatusOr<Preparation> prepared = Prepare(settings, files, cancel);
  STARHOP_RETURN_IF_ERROR(prepared.status());
  MatchObserver silent;
  return MatchRunner(settings, files, *std::move(prepared), observer ? *observer : silent, log)
      .Run(pools, cancel);
}

}  // namespace starhop::match
