#include "protocol/server/cli/genfens.h"

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/match.h>

#include "engine/fen.h"
#include "engine/opening_maker.h"
#include "engine/text_reader.h"
#include "platform/paths.h"

namespace starhop {
namespace {

constexpr int kMostOpenings = 10'000'000;
constexpr int kMostBookPositions = 1'000'000;
constexpr int kMostPlies = 60;

struct GenfensRequest {
  int count = 0;
  std::optional<std::uint64_t> seed;
  std::string book;
  std::optional<int> plies;
  bool as_in_chess = false;
};

absl::Status ReadSetting(absl::string_view key, absl::string_view value, GenfensRequest& request) {
  if (key == "seed") {
    if (absl::SimpleAtoi(value, &request.seed.emplace())) return absl::OkStatus();
    return Invalid("seed cannot be ", Quoted(value), "; expected a whole number of up to 64 bits");
  }
  if (key == "book") {
    request.book = absl::EqualsIgnoreCase(value, "None") ? "" : std::string(value);
    return absl::OkStatus();
  }
  if (key == "plies") {
    const absl::StatusOr<int> plies = ParseNumber(key, value, 0, kMostPlies);
    if (plies.ok()) request.plies = *plies;
    return plies.status();
  }
  if (key != "fields") return Unexpected({&key, 1}, "genfens N", "seed, book, plies or fields");
  request.as_in_chess = value == "6";
  if (value == "3" || value == "6") return absl::OkStatus();
  return Invalid("fields cannot be ", Quoted(value), "; expected 3 or 6");
}

absl::StatusOr<GenfensRequest> ParseGenfens(Words words) {
  if (words.empty()) return Unexpected(words, "genfens", "the number of openings");
  const absl::StatusOr<int> count =
      ParseNumber("the number of openings", words[0], 0, kMostOpenings);
  if (!count.ok()) return count.status();
  GenfensRequest request{.count = *count};
  for (words = words.subspan(1); !words.empty(); words = words.subspan(2)) {
    if (words.size() == 1) return Unexpected({}, Quoted(words[0]), "its value");
    STARHOP_RETURN_IF_ERROR(ReadSetting(words[0], words[1], request));
  }
  if (!request.seed) return Invalid("genfens has no seed; expected seed S");
  return request;
}

absl::Status ReadBook(const std::string& path, const Rules& rules, std::vector<Position>& book) {
  std::ifstream file(PathOf(path), std::ios::binary);
  if (!file) return Invalid("it cannot be opened");
  TextReader reader(file);
  for (std::string line; reader.Next(line);) {
    const std::vector<absl::string_view> words = SplitWords(line);
    if (words.empty() || words[0][0] == '#') continue;
    const absl::StatusOr<Position> position = ParseEpd(line, rules);
    if (!position.ok()) return InvalidLine(reader.line_number(), position.status().message());
    if (position->IsOver()) return InvalidLine(reader.line_number(), "the game is over");
    if (book.size() == kMostBookPositions) {
      return Invalid("it has more than the limit of ", kMostBookPositions, " positions");
    }
    book.push_back(*position);
  }
  STARHOP_RETURN_IF_ERROR(reader.status());
  return book.empty() ? Invalid("it has no position") : absl::OkStatus();
}

// One of the book's positions, with a few moves to tell it from its other uses.
Position FromBook(const std::vector<Position>& book, std::optional<int> plies, Random& random) {
  Position position = book[random.Below(book.size())];
  for (int left = plies.value_or(2 * position.players()); left > 0; --left) {
    const Position next = position.After(RandomForwardMove(position, random));
    if (next.IsOver()) break;
    position = next;
  }
  return position;
}

}  // namespace

absl::Status GenerateFens(const Rules& rules, Words words,
                          const std::function<void(absl::string_view)>& write) {
  const absl::StatusOr<GenfensRequest> request = ParseGenfens(words);
  if (!request.ok()) return request.status();
  std::vector<Position> book;
  if (!request->book.empty()) {
    const absl::Status read = ReadBook(request->book, rules, book);
    if (!read.ok()) return Invalid("the book ", Quoted(request->book), ": ", read.message());
  }
  OpeningMaker maker(rules, request->seed.value_or(0), request->plies, kMostPlies);
  Random random(request->seed.value_or(0));
  for (int i = 0; i < request->count; ++i) {
    std::string fen =
        FenOf(book.empty() ? maker.Next().End() : FromBook(book, request->plies, random));
    if (request->as_in_chess) fen.insert(fen.rfind(' '), " - - 0");
    write(absl::StrCat("info string genfens ", fen, "\n"));
  }
  return absl::OkStatus();
}

}  // namespace starhop
