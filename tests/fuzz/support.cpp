#include "tests/fuzz/support.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <sys/mman.h>

#include "base/text.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"

namespace starhop::fuzz {

void Require(bool holds, absl::string_view promise) {
  if (!holds) throw std::logic_error(absl::StrCat("broken: ", promise));
}

bool Succeeded(const absl::Status& status) {
  if (status.ok()) return true;
  Require(!status.message().empty(), "an error names its cause");
  if (std::ranges::any_of(status.message(), absl::ascii_iscntrl)) {
    Require(false, "no control character is in " + Quoted(status.message()));
  }
  return false;
}

void RequireRoundTrip(const GameRecord& game) {
  const absl::StatusOr<std::vector<GameRecord>> read = ParsePgn(PgnOf(game));
  Require(read.ok(), "our own PGN is read, not: " + read.status().ToString());
  Require(read->size() == 1, "one game stays one");
  const GameRecord& again = read->front();
  Require(again.start == game.start && again.result == game.result, "the start and result stay");
  Require(std::ranges::equal(again.moves, game.moves, {}, &RecordedMove::move, &RecordedMove::move),
          "the moves stay");
}

std::vector<absl::string_view> LinesOf(absl::string_view input) {
  return absl::StrSplit(input, absl::ByAnyChar("\r\n"));
}

int TakeByte(absl::string_view& input) {
  if (input.empty()) return 0;
  const int byte = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);
  return byte;
}

std::string FileWith(absl::string_view bytes) {
  static const std::string kPath = absl::StrCat("/proc/self/fd/", memfd_create("input", 0));
  std::ofstream file(kPath, std::ios::binary);
  Require(!(file << bytes << std::flush).fail(), "the scratch file is written");
  return kPath;
}

}  // namespace starhop::fuzz
