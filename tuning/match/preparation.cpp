#include "tuning/match/preparation.h"

#include <random>
#include <thread>

namespace starhop::match {
namespace {

std::uint64_t DefaultSeed(const MatchSettings& settings) {
  // Tuners run one command again and again, and count on other openings each time.
  const bool fresh =
      !settings.openings.path.empty() && settings.openings.shuffled && settings.shard.count == 1;
  return fresh ? std::random_device()() : kDefaultSeed;
}

std::int64_t GamesOfShard(const MatchSettings& settings, const Schedule& schedule) {
  const auto [number, count] = settings.shard;
  const std::int64_t rounds = (settings.rounds + count - number) / count;
  const bool has_last_round = (settings.rounds - 1) % count == number - 1;
  return rounds * schedule.games_per_round() - (settings.last_game_dropped && has_last_round);
}

std::vector<std::string> NotesOn(const MatchSettings& settings, const std::optional<Book>& book) {
  std::vector<std::string> notes;
  if (book && book->size() < settings.rounds) {
    notes.push_back(absl::StrCat("openings repeat after round ", book->size(),
                                 ", and repeated games make the error bars too narrow"));
  }
  if (settings.rules.players > 2 && (settings.adjudication.resign || settings.adjudication.draw)) {
    notes.emplace_back("-resign and -draw apply to two players only");
  }
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  if (cores > 0 && settings.concurrency > cores && settings.engines[0].allowance.is_timed()) {
    notes.push_back(absl::StrCat(settings.concurrency, " games at once on ", cores,
                                 " cores may be lost on time"));
  }
  return notes;
}

}  // namespace

absl::StatusOr<Preparation> Prepare(const MatchSettings& settings, const std::stop_token& cancel) {
  MatchTag tag = MatchTag::For(settings);
  tag.run = absl::StrFormat("%08x", std::random_device()());
  tag.plan.seed = settings.seed.value_or(DefaultSeed(settings));

  std::optional<Journal> journal;
  std::optional<MatchTag> earlier;
  if (!settings.record.path.empty()) {
    absl::StatusOr<Journal> opened = Journal::Open(settings.record);
    STARHOP_RETURN_IF_ERROR(opened.status());
    journal = *std::move(opened);
  }
  if (settings.record.resume) {
    const auto found = journal->FindRun(tag, !settings.seed);
    STARHOP_RETURN_IF_ERROR(found.status());
    earlier = *found;
  }
  if (earlier) {
    tag.run = earlier->run;
    tag.plan.seed = earlier->plan.seed;
  }

  const OpeningSettings& openings = settings.openings;
  std::optional<Book> book;
  tag.openings = Digest(absl::StrCat("made ", openings.plies.value_or(-1)));
  if (!openings.path.empty()) {
    auto read = Book::Read(openings, settings.rules, tag.plan.seed, settings.rounds, cancel);
    STARHOP_RETURN_IF_ERROR(read.status());
    book = *std::move(read);
    tag.openings =
        Digest(absl::StrCat(book->digest(), " ", openings.shuffled ? 0 : openings.first));
  }
  if (earlier && earlier->openings != tag.openings) {
    return Invalid("cannot resume from '", settings.record.path,
                   "': its games were played with other openings");
  }

  // A verdict on part of the rounds would be another test than the one asked for.
  const std::optional<Sprt> sprt = settings.shard.count == 1 ? settings.sprt : std::nullopt;
  Standings standings(tag.plan, DistinctNames(settings.engines), sprt, settings.shard);
  std::vector<std::string> notes = NotesOn(settings, book);
  absl::StatusOr<std::int64_t> last_round = -1;
  if (settings.record.resume) last_round = journal->Replay(tag, standings, notes);
  STARHOP_RETURN_IF_ERROR(last_round.status());
  if (journal) STARHOP_RETURN_IF_ERROR(journal->Begin());

  const std::int64_t games = GamesOfShard(settings, standings.schedule());
  return Preparation{std::move(tag),  {std::move(standings), settings.rules, games, settings.shard},
                     std::move(book), std::move(journal),
                     *last_round,     std::move(notes)};
}

}  // namespace starhop::match
