#include "tuning/match/match.h"

#include <algorithm>
#include <list>
#include <thread>

#include <absl/synchronization/mutex.h>
#include <absl/time/clock.h>

#include "tuning/common/interrupt.h"
#include "tuning/match/adjudicator.h"
#include "tuning/match/engine_pool.h"
#include "tuning/match/preparation.h"

namespace starhop::match {
namespace {

constexpr int kMostReplays = 3;

struct Assignment {
  std::int64_t game = 0;
  Fixture fixture;
  Opening opening;
};

// Hands games to the tables, each of which is a thread, and takes in their results.
class Director {
 public:
  Director(const MatchSettings& settings, Preparation prepared, MatchObserver& observer,
           MatchLog& log)
      : settings_(settings),
        names_(DistinctNames(settings.engines)),
        observer_(observer),
        log_(log),
        match_(std::move(prepared)),
        maker_(settings.rules, match_.tag.plan.seed, settings.openings.plies,
               settings.adjudication.most_rounds) {}

  absl::StatusOr<MatchState> Run(std::list<EnginePool>& pools, const std::stop_token& cancel) {
    const std::stop_callback relay(cancel, [this] { stop_.request_stop(); });
    std::vector<std::jthread> tables;
    const absl::MutexLock lock(&mutex_);
    for (const std::string& note : match_.notes) observer_.OnNote(note);
    observer_.OnStart(match_.state);
    busy_tables_ = static_cast<int>(pools.size());
    for (EnginePool& pool : pools) tables.emplace_back([this, &pool] { PlayAt(pool); });
    const absl::Condition all_done(
        +[](int* busy) { return *busy == 0; }, &busy_tables_);
    while (!mutex_.AwaitWithTimeout(all_done, absl::Milliseconds(500))) {
      observer_.OnTick(match_.state);
    }
    STARHOP_RETURN_IF_ERROR(first_failure_);
    match_.state.standings.Close();
    return std::move(match_.state);
  }

 private:
  void PlayAt(EnginePool& pool) {
    absl::Status status;
    while (status.ok()) {
      const std::optional<Assignment> next = Claim();
      if (!next) break;
      const absl::StatusOr<GameRecord> record = Play(*next, pool);
      status = record.ok() ? Submit(next->game, *record) : record.status();
    }
    if (!status.ok()) stop_.request_stop();
    const absl::MutexLock lock(&mutex_);
    if (!absl::IsCancelled(status)) first_failure_.Update(status);
    --busy_tables_;
  }

  std::optional<Assignment> Claim() {
    const absl::MutexLock lock(&mutex_);
    const Standings& standings = match_.state.standings;
    while (next_game_ < match_.tag.games && !stop_.stop_requested()) {
      const std::int64_t game = next_game_++;
      const Fixture fixture = standings.schedule().At(game);
      if (fixture.round % settings_.shard.count != settings_.shard.number - 1) continue;
      // After a verdict, rounds already begun are finished, so that every game counts.
      if (standings.is_decided() && fixture.round > match_.last_round_begun) break;
      if (standings.Has(game)) continue;
      match_.last_round_begun = std::max(match_.last_round_begun, fixture.round);
      log_.Write("match", absl::StrCat("game ", game + 1, " starts"));
      observer_.OnGameStart(game, match_.state);
      return Assignment{game, fixture, OpeningFor(fixture.round)};
    }
    return std::nullopt;
  }

  // Rounds must be asked for in order. Those of other shards are made too, to keep them distinct.
  Opening OpeningFor(std::int64_t round) {
    if (match_.book) return match_.book->ForRound(round);
    for (; openings_made_ <= round; ++openings_made_) last_opening_ = maker_.Next();
    return last_opening_;
  }

  absl::StatusOr<GameRecord> Play(const Assignment& job, EnginePool& pool) const {
    const auto engines = std::span(job.fixture.engines).first(settings_.rules.players);
    for (int replays = 0;; ++replays) {
      const int resumes = TimesResumed();
      absl::StatusOr<GameRecord> record = PlayGame(job.opening, pool.SeatEngines(engines),
                                                   settings_.adjudication, stop_.get_token());
      if (!record.ok()) return record;
      if (IsForfeit(record->termination)) {
        // A scheduler that ends a job signals the engines too, and may reach them first.
        if (record->termination == kCrashed) absl::SleepFor(absl::Milliseconds(20));
        if (stop_.stop_requested()) return absl::CancelledError();
        // Time that passed while we were suspended is no engine's fault.
        const bool overran = record->termination == kOutOfTime || record->termination == kHung;
        if (overran && resumes != TimesResumed() && replays < kMostReplays) continue;
      }
      Label(job, *record);
      return record;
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
    match_.tag.Stamp(job.game, record);
    if (settings_.record.with_nodes) return;
    for (RecordedMove& played : record.moves) played.nodes.reset();
  }

  absl::Status Submit(std::int64_t game, const GameRecord& record) {
    const absl::MutexLock lock(&mutex_);
    if (match_.journal) {
      if (const absl::Status status = match_.journal->Add(record); !status.ok()) {
        return {status.code(),
                absl::StrCat(status.message(), "; its ", match_.state.standings.games(),
                             " games of this match are safe, and -resume goes on from them")};
      }
    }
    match_.state.standings.Add(game, record.result, record.termination);
    log_.Write("match", absl::StrCat("game ", game + 1, " ends: ", record.reason));
    observer_.OnGameEnd(game, record, match_.state);
    return absl::OkStatus();
  }

  const MatchSettings& settings_;
  const std::vector<std::string> names_;
  MatchObserver& observer_;
  MatchLog& log_;
  std::stop_source stop_;

  absl::Mutex mutex_;  // Guards all below but the match's tag, which never changes
  Preparation match_;
  OpeningMaker maker_;
  Opening last_opening_;
  std::int64_t openings_made_ = 0;
  std::int64_t next_game_ = 0;
  int busy_tables_ = 0;
  absl::Status first_failure_;
};

}  // namespace

absl::StatusOr<MatchState> RunMatch(const MatchSettings& settings, MatchObserver* observer,
                                    const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(CheckSettings(settings));
  MatchLog log;
  STARHOP_RETURN_IF_ERROR(log.Open(settings.log));
  std::list<EnginePool> pools;
  for (int table = 1; table <= settings.concurrency; ++table) {
    pools.emplace_back(settings, table, log);
  }
  STARHOP_RETURN_IF_ERROR(pools.front().TryEach(cancel));
  absl::StatusOr<Preparation> prepared = Prepare(settings, cancel);
  STARHOP_RETURN_IF_ERROR(prepared.status());
  MatchObserver silent;
  return Director(settings, *std::move(prepared), observer ? *observer : silent, log)
      .Run(pools, cancel);
}

}  // namespace starhop::match
