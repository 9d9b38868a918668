#include "tuning/match/records/merge.h"

#include <algorithm>
#include <filesystem>
#include <list>
#include <map>
#include <tuple>

#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "engine/text_decoder.h"
#include "platform/files.h"
#include "tuning/match/records/match_tag.h"

namespace starhop::match {
namespace {

// One shard's games, read one ahead.
struct Source {
  Source(std::string file_path, std::ifstream file)
      : path(std::move(file_path)), in(std::move(file)), scanner(Decoded(in)) {}

  // False at the end. A damaged game, such as a crash can leave, is passed over with a note.
  absl::StatusOr<bool> Advance(MatchObserver& observer) {
    while (const std::optional<ScannedGame> game = scanner.Next()) {
      STARHOP_RETURN_IF_ERROR(InFile(path, scanner.reader().status()));
      absl::StatusOr<StampedGame> stamped = ReadStamp(*game);
      const bool foreign = absl::IsNotFound(stamped.status()) && !game->moves.empty();
      if (foreign || absl::IsUnimplemented(stamped.status())) return InFile(path, stamped.status());
      absl::StatusOr<GameRecord> read = stamped.ok() ? RecordOf(*game) : stamped.status();
      if (!read.ok()) {
        observer.OnNote(absl::StrCat(path, ": ", read.status().message(), "; it does not count"));
        continue;
      }
      stamp = *std::move(stamped);
      record = *std::move(read);
      line = game->line;
      return true;
    }
    return false;
  }

  std::string path;
  std::ifstream in;
  PgnScanner scanner;
  StampedGame stamp;
  GameRecord record;
  std::int64_t line = 0;
};

// Games finish a little out of order, and a bounded queue puts that right.
class OrderedOutput {
 public:
  explicit OrderedOutput(ReplacementFile file) : file_(std::move(file)) {}

  absl::Status Add(std::int64_t game, std::string text) {
    constexpr std::size_t kLongestQueue = 2048;
    queue_[game] = std::move(text);
    return WriteDownTo(kLongestQueue);
  }

  absl::Status Commit() {
    STARHOP_RETURN_IF_ERROR(WriteDownTo(0));
    return file_.Commit();
  }

 private:
  absl::Status WriteDownTo(std::size_t length) {
    for (; queue_.size() > length; queue_.erase(queue_.begin())) {
      STARHOP_RETURN_IF_ERROR(file_.Write(queue_.begin()->second));
    }
    return absl::OkStatus();
  }

  ReplacementFile file_;
  std::map<std::int64_t, std::string> queue_;
};

// On a clock, two runs give one game's number different moves.
using GameIdentity = std::pair<std::int64_t, std::uint64_t>;

absl::Status CheckReplaceable(const std::string& path, const MatchTag& match,
                              const absl::flat_hash_set<GameIdentity>& merged) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
    return absl::OkStatus();
  absl::StatusOr<std::ifstream> in = OpenToRead(path);
  STARHOP_RETURN_IF_ERROR(in.status());
  PgnScanner scanner(*in);
  bool has_games = false;
  while (const std::optional<ScannedGame> game = scanner.Next()) {
    const absl::StatusOr<StampedGame> old = ReadStamp(*game);
    const absl::StatusOr<GameRecord> record = old.ok() ? RecordOf(*game) : old.status();
    if (!record.ok() || !old->match.DifferenceFrom(match).empty() ||
        !merged.contains({old->game, Fingerprint(*record)})) {
      return Invalid(path, ": line ", game->line,
                     ": this game would be lost; name the file as the ",
                     "first input too, or give append=false to replace it");
    }
    has_games = true;
  }
  if (has_games || scanner.reader().line_number() == 0) return absl::OkStatus();
  return Invalid(path, ": it is there already and is not PGN; give append=false to replace it");
}

absl::StatusOr<std::list<Source>> OpenSources(std::span<const std::string> paths,
                                              MatchObserver& observer) {
  std::list<Source> sources;
  for (const std::string& path : paths) {
    absl::StatusOr<std::ifstream> in = OpenToRead(path);
    STARHOP_RETURN_IF_ERROR(in.status());
    const absl::StatusOr<bool> has_game =
        sources.emplace_back(path, *std::move(in)).Advance(observer);
    STARHOP_RETURN_IF_ERROR(has_game.status());
    if (*has_game) continue;
    observer.OnNote(path + " has no games");
    sources.pop_back();
  }
  if (sources.empty())
    return Invalid("there are no games to merge; expected the shards' PGN files");
  return sources;
}

}  // namespace

absl::StatusOr<MatchState> MergeShards(std::span<const std::string> paths,
                                       const RecordSettings& output,
                                       const std::optional<Sprt>& sprt, MatchObserver& observer,
                                       const std::stop_token& cancel) {
  absl::StatusOr<std::list<Source>> sources = OpenSources(paths, observer);
  STARHOP_RETURN_IF_ERROR(sources.status());
  const std::string first_path = sources->front().path;
  MatchTag match = sources->front().stamp.match;
  match.shard = {};
  if (sprt) {
    STARHOP_RETURN_IF_ERROR(CheckSprt(*sprt, match.plan.engines, match.plan.rules()));
    match.sprt = sprt;
  }
  std::optional<OrderedOutput> merged;
  if (!output.path.empty()) {
    absl::StatusOr<ReplacementFile> file = ReplacementFile::Open(output.path);
    STARHOP_RETURN_IF_ERROR(file.status());
    merged.emplace(*std::move(file));
  }

  MatchState state{{match.plan, std::vector<std::string>(match.plan.engines, "?"), match.sprt},
                   sources->front().record.start.rules()};
  Standings& standings = state.standings;
  absl::flat_hash_set<GameIdentity> kept;
  std::int64_t copies = 0;
  while (!sources->empty()) {
    if (cancel.stop_requested()) return absl::CancelledError("interrupted");
    const auto next =
        std::ranges::min_element(*sources, {}, [](auto& at) { return at.stamp.game; });
    const StampedGame& stamp = next->stamp;
    if (const std::string difference = stamp.match.DifferenceFrom(match); !difference.empty()) {
      return Invalid(next->path, ": line ", next->line, ": this game is not of the match that ",
                     first_path, " begins with; it was played with ", difference);
    }
    state.planned_games = match.games = std::max(match.games, stamp.match.games);
    match.files.insert(stamp.match.files.begin(), stamp.match.files.end());
    if (stamp.match.book_size > 0) standings.SetBookSize(stamp.match.book_size);
    if (standings.Has(stamp.game)) {
      ++copies;
    } else {
      standings.Add(stamp.game, next->record);
      kept.insert({stamp.game, Fingerprint(next->record)});
      const Fixture fixture = standings.schedule().At(stamp.game);
      for (Seat seat = 0; seat < standings.players(); ++seat) {
        standings.Rename(fixture.engines[seat], next->record.names[seat]);
      }
      // Each game keeps its own version and digests, which say how it was played.
      MatchTag own = stamp.match;
      std::tie(own.run, own.games, own.shard, own.sprt) =
          std::tie(match.run, match.games, match.shard, match.sprt);
      own.Stamp(stamp.game, next->record);
      if (merged) STARHOP_RETURN_IF_ERROR(merged->Add(stamp.game, PgnOf(next->record)));
    }
    const absl::StatusOr<bool> has_more = next->Advance(observer);
    STARHOP_RETURN_IF_ERROR(has_more.status());
    if (!*has_more) sources->erase(next);
  }

  if (merged && output.append) STARHOP_RETURN_IF_ERROR(CheckReplaceable(output.path, match, kept));
  if (merged) STARHOP_RETURN_IF_ERROR(merged->Commit());
  if (copies > 0) observer.OnNote(absl::StrCat(copies, " repeated games count only once"));
  standings.Close();
  return state;
}

}  // namespace starhop::match
