// PGN's syntax: splits a file into games, tags, moves and what is noted between them.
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

// A piece of an annotation, as typed.
struct PgnToken {
  enum class Kind : std::uint8_t { kWord, kComment, kLineComment, kOpen, kClose };

  Kind kind = Kind::kWord;
  std::string text;
};

struct ScannedMove {
  std::string text;
  std::int64_t line = 0;
  std::vector<PgnToken> notes;  // Its glyphs, comments and variations
};

struct ScannedGame {
  std::int64_t line = 0;    // Where it starts
  std::int64_t offset = 0;  // The bytes before that line
  std::size_t size = 0;     // In bytes
  std::vector<PgnTag> tags;
  std::vector<PgnToken> notes;     // Before the first move
  std::vector<ScannedMove> moves;  // The main line
  std::string result;              // The word that ends the moves; empty if it is missing
  absl::Status status;             // Its first fault of encoding or syntax, naming the line
};

struct PgnLimits {
  std::size_t line = TextReader::kLongestLine;
  std::size_t game = 4 << 20;
  std::size_t tags = 256;  // Beside Starhop's own, so that writing a game cannot pass the limit
};

// Holds one game at a time. A fault spoils only its own game. Titles between games are passed over.
class PgnScanner {
 public:
  // `rules` serve only to tell where a game without tags begins.
  explicit PgnScanner(TextSource source, const Rules& rules = {}, const PgnLimits& limits = {});
  explicit PgnScanner(std::istream& in) : PgnScanner(BytesOf(in)) {}

  // None at the end of the text.
  std::optional<ScannedGame> Next();

  const TextReader& reader() const { return reader_; }

 private:
  // How far the game in hand has got.
  struct Progress {
    std::size_t other_tags = 0;
    bool in_moves = false;
    int variation_depth = 0;
    int highest_number = 0;
    // Set by a blank line or a title since the last word, to the count of notes before it.
    std::optional<std::size_t> gap;
    absl::Status title;  // A fault, unless another game follows
    std::optional<Position> position;
    std::size_t played = 0;  // The moves that led to `position`
  };

  bool ReadLine();
  bool NextLine();
  bool ScanLineStart();
  bool ScanToken();
  bool ScanTag();
  void ScanBrokenTag();
  void ScanComment();
  void ScanClosingComments();
  void ScanWord();
  bool StartsNextGame();
  bool CanFollow(absl::string_view move);
  std::vector<PgnToken>& Notes();
  void PassOverLine();
  void Begin();
  void Fail(std::int64_t line, absl::string_view why);

  TextReader reader_;
  Position start_;
  PgnLimits limits_;
  std::string line_;
  absl::string_view rest_;  // Of `line_`
  absl::Status line_fault_;
  bool in_mail_quote_ = false;
  ScannedGame game_;
  Progress progress_;
  std::vector<PgnToken> next_notes_;  // Comments that turned out to introduce the next game
  bool gave_up_ = false;
};

}  // namespace starhop
