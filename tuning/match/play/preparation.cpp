#include "tuning/match/play/preparation.h"

#include "platform/random.h"

namespace starhop::match {
namespace {

std::int64_t GamesOfShard(const MatchSettings& settings, const Schedule& schedule) {
  const auto [number, count] = settings.shard;
  const std::int64_t rounds = (settings.rounds + count - number) / count;
  const bool has_last_round = (settings.rounds - 1) % count == number - 1;
  return rounds * schedule.games_per_round() - (settings.last_game_dropped && has_last_round);
}

std::vector<std::string> NotesOn(const MatchSettings& settings, std::int64_t book_size) {
  std::vector<std::string> notes;
  if (book_size > 0 && book_size < settings.rounds) {
    notes.push_back(absl::StrCat("the book starts over after round ", book_size,
                                 "; a round that is played again move for move counts once"));
  }
  if (settings.rules.players > 2 && (settings.adjudication.resign || settings.adjudication.draw)) {
    notes.emplace_back("-resign and -draw apply to two players only");
  }
  if (!settings.swap_seats) notes.emplace_back("with -noswap, Elo includes the worth of the seat");
  return notes;
}

// Only a shard has the same seed twice without asking for it.
absl::Status CheckNotPlayedYet(const MatchSettings& settings, const MatchTag& tag,
                               const Journal& journal) {
  if (settings.seed || settings.shard.count == 1 || settings.record.resume ||
      !settings.record.append) {
    return absl::OkStatus();
  }
  const std::optional<MatchTag> last = journal.FindRun(tag, false).value_or(std::nullopt);
  if (!last || last->openings != tag.openings) return absl::OkStatus();
  return Invalid(
      "'", settings.record.path, "' has this shard already, and it would play the same ",
      "games again; add -resume to go on, or give every shard one new -srand for fresh games");
}

absl::StatusOr<OpeningSource> OpeningsFor(const MatchSettings& settings, std::uint64_t seed,
                                          const std::optional<MatchTag>& earlier,
                                          const std::stop_token& cancel) {
  // Games of version 1 took a shuffled book from its beginning, whatever start= was.
  const bool from_the_top = earlier && earlier->version == 1 && settings.openings.shuffled;
  return OpeningSource::Open(settings, seed, from_the_top ? 1 : settings.openings.first, cancel);
}

absl::Status CheckResumable(const MatchTag& earlier, const OpeningSource& openings,
                            EngineFiles& files) {
  if (earlier.openings != openings.digest())
    return Invalid("its games were played with other openings");
  return files.GoOnFrom(earlier.files);
}

template <class File, class Argument>
absl::Status OpenIfNamed(std::optional<File>& file, const std::string& path,
                         const Argument& argument) {
  if (path.empty()) return absl::OkStatus();
  absl::StatusOr<File> opened = File::Open(argument);
  if (!opened.ok()) return opened.status();
  file = *std::move(opened);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Preparation> Prepare(const MatchSettings& settings, EngineFiles& files,
                                    const std::stop_token& cancel) {
  MatchTag tag = MatchTag::For(settings);
  tag.run = absl::StrFormat("%08x", FreshSeed());
  tag.plan.seed = settings.seed.value_or(settings.shard.count == 1 ? FreshSeed() : kSharedSeed);

  std::optional<Journal> journal;
  std::optional<AppendFile> epd;
  STARHOP_RETURN_IF_ERROR(OpenIfNamed(journal, settings.record.path, settings.record));
  STARHOP_RETURN_IF_ERROR(OpenIfNamed(epd, settings.epd.path, settings.epd.path));
  std::optional<MatchTag> earlier;
  if (settings.record.resume) {
    const auto found = journal->FindRun(tag, !settings.seed);
    STARHOP_RETURN_IF_ERROR(found.status());
    earlier = *found;
  }
  if (earlier) {
    tag.run = earlier->run;
    tag.plan.seed = earlier->plan.seed;
  }

  absl::StatusOr<OpeningSource> openings = OpeningsFor(settings, tag.plan.seed, earlier, cancel);
  STARHOP_RETURN_IF_ERROR(openings.status());
  tag.openings = openings->digest();
  tag.book_size = openings->book_size();
  if (earlier) {
    if (const absl::Status status = CheckResumable(*earlier, *openings, files); !status.ok()) {
      return Invalid("cannot resume from '", settings.record.path, "': ", status.message());
    }
  }
  tag.files = files.digests();
  if (journal) STARHOP_RETURN_IF_ERROR(CheckNotPlayedYet(settings, tag, *journal));

  // A verdict on part of the rounds would be another test than the one asked for.
  const std::optional<Sprt> sprt = settings.shard.count == 1 ? settings.sprt : std::nullopt;
  Standings standings(tag.plan, DistinctNames(settings.engines), sprt, settings.shard);
  if (settings.rates) standings.RateFirstEngine();
  standings.SetBookSize(tag.book_size);
  std::vector<std::string> notes = NotesOn(settings, tag.book_size);
  absl::StatusOr<std::int64_t> last_round = -1;
  if (settings.record.resume) last_round = journal->Replay(tag, standings, notes);
  STARHOP_RETURN_IF_ERROR(last_round.status());
  if (journal) STARHOP_RETURN_IF_ERROR(journal->Begin());
  if (epd && !settings.epd.append && !earlier) STARHOP_RETURN_IF_ERROR(epd->Truncate(0));

  const std::int64_t games = GamesOfShard(settings, standings.schedule());
  return Preparation{.tag = std::move(tag),
                     .state = {std::move(standings), settings.rules, games, settings.shard},
                     .openings = *std::move(openings),
                     .journal = std::move(journal),
                     .epd = std::move(epd),
                     .last_round_begun = *last_round,
                     .notes = std::move(notes)};
}

}  // namespace starhop::match
