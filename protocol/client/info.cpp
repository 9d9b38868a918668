#include "protocol/client/info.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>

#include "base/text.h"
#include "engine/notation.h"

namespace starhop::client {
namespace {

using Words = std::span<const absl::string_view>;

template <class Number>
std::optional<Number> TakeNumber(Words& words) {
  Number number = 0;
  if (words.empty() || !absl::SimpleAtoi(words[0], &number)) return std::nullopt;
  words = words.subspan(1);
  return number;
}

std::vector<int> TakeNumbers(Words& words) {
  std::vector<int> numbers;
  while (const std::optional<int> number = TakeNumber<int>(words)) numbers.push_back(*number);
  return numbers;
}

// Every move ends in a digit, and no keyword does.
std::string TakeMoves(Words& words) {
  const auto end = std::ranges::find_if(
      words, [](absl::string_view word) { return !absl::ascii_isdigit(word.back()); });
  std::string moves = absl::StrJoin(words.begin(), end, " ");
  words = {end, words.end()};
  return moves;
}

}  // namespace

Info ParseInfo(Words words) {
  Info info;
  while (!words.empty()) {
    const absl::string_view key = words[0];
    words = words.subspan(1);
    if (key == "string") {
      info.text = absl::StrJoin(words.begin(), words.end(), " ");
      break;
    }
    if (key == "depth") info.depth = TakeNumber<int>(words);
    if (key == "seldepth") info.seldepth = TakeNumber<int>(words);
    if (key == "multipv") info.multipv = TakeNumber<int>(words);
    if (key == "hashfull") info.hashfull = TakeNumber<int>(words);
    if (key == "nodes") info.nodes = TakeNumber<std::int64_t>(words);
    if (key == "nps") info.nps = TakeNumber<std::int64_t>(words);
    if (key == "time") info.milliseconds = TakeNumber<std::int64_t>(words);
    if (key == "wdl") info.wdl = TakeNumbers(words);
    if (key == "winprob") info.winprob = TakeNumbers(words);
    if (key == "pv") info.pv = TakeMoves(words);
    if (key == "lowerbound" || key == "upperbound") info.is_bound = true;
    if (key == "cp" || key == "mate") {
      if (const auto value = TakeNumber<int>(words)) info.score = {*value, key == "mate"};
    }
  }
  return info;
}

std::vector<Move> LegalPrefix(Position position, absl::string_view pv) {
  std::vector<Move> moves;
  for (const absl::string_view word : SplitWords(pv)) {
    const absl::StatusOr<Move> move = ParseMove(position, word);
    if (!move.ok()) break;
    moves.push_back(*move);
    position.Play(*move);
  }
  return moves;
}

}  // namespace starhop::client
