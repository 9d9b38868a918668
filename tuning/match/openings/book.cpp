#include "tuning/match/openings/book.h"

#include <algorithm>

#include <absl/functional/function_ref.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "engine/fen.h"
#include "engine/other_seating.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_word.h"
#include "engine/text_decoder.h"
#include "engine/typography.h"
#include "platform/files.h"

namespace starhop::match {
namespace {

using Sink = absl::FunctionRef<absl::Status(const Opening&, std::int64_t line)>;

// Whether `line` is the rest of `entry`, which a mail program has wrapped.
bool ContinuesEntry(absl::string_view entry, absl::string_view line, const Rules& rules) {
  const auto slashes = [](absl::string_view text) {
    return std::ranges::count(text.substr(0, text.find_first_of(";#\"")), '/');
  };
  if (slashes(entry) < kRowCount - 1) {
    return slashes(entry) > 0 && slashes(entry) + slashes(line) < kRowCount &&
           entry.find_first_not_of("ABCDEFabcdef0123456789/ \t") == entry.npos;
  }
  return slashes(line) == 0 && (absl::ascii_isdigit(line[0]) || absl::StrContains(line, ';') ||
                                !ParseEpd(entry, rules).ok());
}

absl::Status ReadEpd(std::istream& in, const Rules& rules, Sink sink) {
  constexpr std::int64_t kMostLinesOfAnEntry = 40;
  std::string entry;
  std::int64_t first_line = 0;
  const auto finish_entry = [&] {
    if (entry.empty()) return absl::OkStatus();
    const absl::StatusOr<Position> position = ParseEpd(entry, rules);
    if (position.ok()) return sink({*position}, first_line);
    const char* hint = entry[0] == '[' || StartsMoves(entry) ? " (for games, give format=pgn)"
                       : absl::StrContains(entry, '/')       ? ""
                                                             : " (start a title or a note with #)";
    return InvalidLine(first_line, position.status().message(), hint);
  };
  TextReader reader(Decoded(in));
  for (std::string text; reader.Next(text);) {
    text = Plain(text);
    const absl::string_view line = absl::StripAsciiWhitespace(SkipMailQuote(text));
    if (line.empty() || absl::StrContains("#;%", line[0]) || absl::StartsWith(line, "//")) continue;
    if (reader.line_number() - first_line < kMostLinesOfAnEntry &&
        ContinuesEntry(entry, line, rules)) {
      absl::StrAppend(&entry, " ", line);
      continue;
    }
    STARHOP_RETURN_IF_ERROR(finish_entry());
    entry = std::string(line);
    first_line = reader.line_number();
  }
  STARHOP_RETURN_IF_ERROR(reader.status());
  return finish_entry();
}

absl::Status ReadGames(std::istream& in, const Rules& rules, std::optional<int> plies, Sink sink) {
  PgnScanner scanner(Decoded(in), rules);
  while (std::optional<ScannedGame> game = scanner.Next()) {
    // The moves are judged by the match's rules, whatever rules they were first played under.
    std::erase_if(game->tags, [](const PgnTag& tag) {
      return !absl::EqualsIgnoreCase(tag.name, "FEN") &&
             !absl::EqualsIgnoreCase(tag.name, "FormatVersion");
    });
    game->result.clear();
    if (plies && *plies < std::ssize(game->moves)) game->moves.resize(*plies);
    if (std::ssize(game->moves) > kMostOpeningPlies) {
      return InvalidLine(game->line, "this opening is longer than the limit of ", kMostOpeningPlies,
                         " plies; give plies=");
    }
    const absl::StatusOr<GameRecord> record = RecordOf(*game, rules);
    STARHOP_RETURN_IF_ERROR(record.status());
    Opening opening{record->start};
    for (const RecordedMove& played : record->moves) opening.moves.push_back(played.move);
    STARHOP_RETURN_IF_ERROR(sink(opening, game->line));
  }
  return absl::OkStatus();
}

absl::Status CheckPlayable(const Opening& opening, const Rules& rules, std::int64_t line) {
  const Rules& own = opening.start.rules();
  if (own != rules) {
    return InvalidLine(line, "this opening has ", own.players, " players with ", own.marbles,
                       " marbles, and the match ", rules.players, " with ", rules.marbles);
  }
  if (const absl::Status seating = CheckSeating(opening.start); !seating.ok()) {
    return InvalidLine(line, seating.message());
  }
  if (!opening.End().IsOver()) return absl::OkStatus();
  return InvalidLine(line, "this game is already over",
                     opening.moves.empty() ? "" : "; give plies= to take just its opening");
}

}  // namespace

absl::StatusOr<Book> Book::Read(const OpeningSettings& settings, const Rules& rules,
                                std::uint64_t seed, int rounds, const std::stop_token& cancel) {
  absl::StatusOr<std::ifstream> in = OpenToRead(settings.path);
  STARHOP_RETURN_IF_ERROR(in.status());

  Book book;
  book.rules_ = rules;
  const Position usual_start(rules);
  const auto keep = [&](const Opening& opening, std::int64_t line) {
    if (cancel.stop_requested()) return absl::CancelledError("reading was interrupted");
    STARHOP_RETURN_IF_ERROR(CheckPlayable(opening, rules, line));
    book.digest_ = Scramble(book.digest_ + opening.start.key() + opening.start.ply());
    for (const Move move : opening.moves) book.digest_ = Scramble(book.digest_ + move.code());

    // A heap keeps the lowest ranks.
    const std::uint64_t index = book.size_++;
    const std::uint64_t rank = settings.shuffled ? Random(seed, index).Next() : index;
    std::vector<Entry>& kept = book.entries_;
    if (std::ssize(kept) == rounds) {
      if (rank > kept.front().rank) return absl::OkStatus();
      std::pop_heap(kept.begin(), kept.end());
      kept.pop_back();
    }
    kept.push_back({rank, opening.start == usual_start ? "" : FenOf(opening.start), opening.moves});
    std::push_heap(kept.begin(), kept.end());
    return absl::OkStatus();
  };
  const bool is_epd = settings.kind == OpeningSettings::Kind::kEpd;
  STARHOP_RETURN_IF_ERROR(InFile(settings.path, is_epd
                                                    ? ReadEpd(*in, rules, keep)
                                                    : ReadGames(*in, rules, settings.plies, keep)));
  if (book.size_ == 0) {
    return Invalid(settings.path, ": there is no opening in it; expected ",
                   is_epd ? "a FEN a line" : "games in PGN (for a FEN a line, give format=epd)");
  }
  std::sort_heap(book.entries_.begin(), book.entries_.end());
  return book;
}

Opening Book::ForRound(std::int64_t round) const {
  const Entry& entry = entries_[round % entries_.size()];
  return {entry.fen.empty() ? Position(rules_) : *ParseFen(entry.fen, rules_), entry.moves};
}

}  // namespace starhop::match
