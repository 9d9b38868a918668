#include "tuning/match/records/journal.h"

#include <algorithm>

#include <absl/strings/match.h>

#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "engine/text_decoder.h"

namespace starhop::match {
namespace {

std::string BytesAt(std::ifstream& in, std::int64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  in.clear();
  in.seekg(offset).read(bytes.data(), std::ssize(bytes));
  bytes.resize(in.gcount());
  return bytes;
}

// Whether the file's last game is the first part of one of ours, and not somebody's own work.
bool IsTorn(const ScannedGame& game, std::ifstream& in) {
  if (FindTag(game.tags, "Match") != nullptr) return game.result.empty();
  constexpr absl::string_view kStart = "[Event \"";
  return game.moves.empty() && game.result.empty() &&
         absl::StartsWith(kStart, BytesAt(in, game.offset, kStart.size()));
}

}  // namespace

absl::StatusOr<Journal> Journal::Open(const RecordSettings& settings) {
  absl::StatusOr<AppendFile> file = AppendFile::Open(settings.path);
  STARHOP_RETURN_IF_ERROR(file.status());
  if (file->size() > 0 && (settings.append || settings.resume)) {
    absl::StatusOr<std::ifstream> in = OpenToRead(settings.path);
    STARHOP_RETURN_IF_ERROR(in.status());
    if (const char* encoding = MarkedEncoding(*in)) {
      return Invalid(settings.path, ": it is in ", encoding,
                     "; save it as UTF-8 to have games added");
    }
  }
  return Journal(settings, *std::move(file));
}

absl::StatusOr<std::optional<MatchTag>> Journal::FindRun(const MatchTag& wanted,
                                                         bool any_seed) const {
  std::optional<MatchTag> found;
  if (file_.size() == 0) return found;
  absl::StatusOr<std::ifstream> in = OpenToRead(settings_.path);
  STARHOP_RETURN_IF_ERROR(in.status());
  std::string mismatch;
  PgnScanner scanner(*in);
  while (const std::optional<ScannedGame> game = scanner.Next()) {
    const absl::StatusOr<StampedGame> stamped = ReadStamp(*game);
    if (absl::IsUnimplemented(stamped.status())) return InFile(settings_.path, stamped.status());
    if (!stamped.ok()) {
      if (absl::IsNotFound(stamped.status()) && !game->moves.empty() && mismatch.empty()) {
        mismatch = "starhop-match did not write its games";
      }
      continue;
    }
    const MatchTag& stored = stamped->match;
    MatchTag like = wanted;
    like.openings = stored.openings;
    if (any_seed) like.plan.seed = stored.plan.seed;
    if (const std::string difference = stored.DifferenceFrom(like); !difference.empty()) {
      mismatch = "its games were played with " + difference;
    } else if (stored.shard != wanted.shard) {
      mismatch = absl::StrCat("it holds shard ", stored.shard.number, "/", stored.shard.count);
    } else if (found && found->run == stored.run) {
      found->version = std::min(found->version, stored.version);
      found->files.insert(stored.files.begin(), stored.files.end());
    } else {
      found = stored;
    }
  }
  STARHOP_RETURN_IF_ERROR(InFile(settings_.path, scanner.reader().status()));
  if (found || mismatch.empty()) return found;
  return Invalid("cannot resume from '", settings_.path, "': ", mismatch);
}

absl::StatusOr<std::int64_t> Journal::Replay(const MatchTag& run, Standings& standings,
                                             std::vector<std::string>& notes) {
  std::int64_t last_round = -1;
  if (file_.size() == 0) return last_round;
  absl::StatusOr<std::ifstream> in = OpenToRead(settings_.path);
  STARHOP_RETURN_IF_ERROR(in.status());
  PgnScanner scanner(*in);
  constexpr std::size_t kMostNotes = 10;
  for (std::optional<ScannedGame> game = scanner.Next(), next; game; game = std::move(next)) {
    next = scanner.Next();
    const absl::StatusOr<StampedGame> stamped = ReadStamp(*game);
    if (stamped.ok() && (stamped->match.run != run.run || standings.Has(stamped->game))) continue;
    const absl::StatusOr<GameRecord> record = stamped.ok() ? RecordOf(*game) : stamped.status();
    if (record.ok()) {
      if (stamped->game >= run.games) {
        return Invalid("cannot resume from '", settings_.path, "': it has game ", stamped->game + 1,
                       ", and this match has only ", run.games, "; raise -rounds");
      }
      standings.Add(stamped->game, *record);
      last_round = std::max(last_round, standings.schedule().At(stamped->game).round);
    } else if (!next && IsTorn(*game, *in)) {
      STARHOP_RETURN_IF_ERROR(file_.Truncate(game->offset));
      notes.push_back(absl::StrCat(settings_.path, ": line ", game->line,
                                   ": a half-written game is dropped, and will be played again"));
    } else if (!absl::IsNotFound(record.status()) && notes.size() < kMostNotes) {
      notes.push_back(
          absl::StrCat(settings_.path, ": ", record.status().message(), "; it does not count"));
    }
  }
  return last_round;
}

absl::Status Journal::Begin() {
  if (!settings_.append && !settings_.resume) return file_.Truncate(0);
  if (file_.size() == 0) return absl::OkStatus();
  absl::StatusOr<std::ifstream> in = OpenToRead(settings_.path);
  STARHOP_RETURN_IF_ERROR(in.status());
  const std::string end = BytesAt(*in, std::max<std::int64_t>(file_.size() - 2, 0), 2);
  return end == "\n\n" ? absl::OkStatus() : file_.Append(absl::EndsWith(end, "\n") ? "\n" : "\n\n");
}

absl::Status Journal::Add(const GameRecord& game) { return file_.Append(PgnOf(game)); }

}  // namespace starhop::match
