// The words of a game's moves: numbers, moves, glyphs and results.
#pragma once

#include <string>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

// Takes a word, as typed, off the front of `text`. "d1 - e6" and "1 - 0" are one word each.
std::string TakeWord(absl::string_view& text);

// The parts of a word such as "12...d1-e6!?". Any may be empty.
struct PgnWord {
  explicit PgnWord(absl::string_view typed);

  std::string number;  // With its dots
  std::string move;    // Or a result, or whatever else stands in a move's place
  std::vector<int> glyphs;

  bool IsResult() const;
};

// Whether plain text starts with a letter and a digit, as a hole's name does.
bool StartsWithHole(absl::string_view text);

// Whether a line outside any game starts the moves of one that has no tags: "1.", "1 c1-e5" or
// "c1-e5".
bool StartsMoves(absl::string_view line);

// Whether a line that follows a game's moves is only prose, such as "Game 2".
bool IsTitle(absl::string_view line);

}  // namespace starhop
