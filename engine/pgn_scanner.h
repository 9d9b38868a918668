// PGN's syntax: splits a file into games, tags, moves and comments, and knows no rules.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include "engine/record.h"
#include "engine/text_reader.h"

namespace starhop {

struct ScannedMove {
  std::string text;
  std::int64_t line = 0;
  int glyph = 0;
  std::string comment;
};

struct ScannedGame {
  std::int64_t line = 0;    // Where it starts
  std::int64_t offset = 0;  // The bytes before that line
  std::vector<PgnTag> tags;
  std::vector<ScannedMove> moves;  // The main line
  std::string result;              // The word that ends the moves; empty if it is missing
  absl::Status status;             // Its first fault of syntax, naming the line
};

// Holds one game at a time. A fault spoils only its own game. Titles and notes between games are
// passed over, and so are variations.
class PgnScanner {
 public:
  static constexpr std::size_t kLargestGame = 4 << 20;
  static constexpr std::size_t kMostTags = 256;

  explicit PgnScanner(std::istream& in) : reader_(in) {}

  // None at the end of the text.
  std::optional<ScannedGame> Next();

  const TextReader& reader() const { return reader_; }

 private:
  bool NextLine();
  bool ScanTag();
  void ScanBrokenTag();
  void ScanComment();
  void ScanWord();
  void AddComment(absl::string_view text);
  void Begin();
  void Fail(std::int64_t line, absl::string_view why);

  TextReader reader_;
  std::string line_;
  absl::string_view rest_;  // Of `line_`
  ScannedGame game_;
  std::size_t game_size_ = 0;
  int variation_depth_ = 0;
  bool in_moves_ = false;
  bool gave_up_ = false;
};

}  // namespace starhop
