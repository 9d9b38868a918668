// A letter, then a file for starhop-match: a config file, a book in EPD or PGN, or a match's games.
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"
#include "tuning/match/cli/request.h"
#include "tuning/match/openings/book.h"
#include "tuning/match/records/merge.h"
#include "tuning/match/reports/report.h"
#include "tuning/match/reports/summary.h"

namespace starhop::fuzz::match_files {
namespace {

void TryBook(const std::string& path, match::OpeningSettings::Kind kind) {
  const absl::StatusOr<match::Book> book = match::Book::Read({path, kind}, {}, 1, /*rounds=*/2);
  if (Succeeded(book.status())) Require(!book->ForRound(1).End().IsOver(), "an opening goes on");
}

void TryGames(const std::string& path) {
  match::MatchObserver observer;
  const absl::StatusOr<match::MatchState> state = match::MergeShards({&path, 1}, {}, {}, observer);
  if (!Succeeded(state.status())) return;
  Require(!match::FinalLines(state->standings).empty(), "there is a summary");
  Require(!match::JsonReport(*state, {}).empty(), "there is a report");
}

}  // namespace

void Try(absl::string_view input) {
  const int kind = TakeByte(input);
  const std::string path = FileWith(input);
  if (kind == 'E') return TryBook(path, match::OpeningSettings::Kind::kEpd);
  if (kind == 'P') return TryBook(path, match::OpeningSettings::Kind::kPgn);
  if (kind == 'G') return TryGames(path);
  Succeeded(match::ParseCommandLine(std::array<std::string, 2>{"-config", path}).status());
}

}  // namespace starhop::fuzz::match_files
