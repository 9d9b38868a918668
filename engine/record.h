// A game as it is kept: who played, what they played, and how it ended.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include "engine/position.h"

namespace starhop {

// An engine's opinion, from the mover's side.
struct ReportedScore {
  int value = 0;  // Hundredths of a move, or the distance to a proven win (+) or loss (-)
  bool is_mate = false;

  bool operator==(const ReportedScore&) const = default;
};

struct Variation;

struct RecordedMove {
  Move move = Move::Pass();
  bool from_book = false;
  std::optional<ReportedScore> score;
  std::optional<int> depth;
  std::optional<std::int64_t> milliseconds;
  std::optional<std::int64_t> nodes;
  int glyph = 0;  // PGN's numeric annotation, such as 2 for a mistake; 0 for none
  std::string comment;
  std::vector<int> more_glyphs;  // Those after the first
  std::vector<std::string> more_comments;
  std::vector<Variation> variations;

  bool operator==(const RecordedMove&) const;
};

// A line that could have been played in place of a move.
struct Variation {
  std::vector<std::string> comments;  // Before its first move
  std::vector<RecordedMove> moves;    // At least one
  std::vector<std::string> comments_after;

  bool operator==(const Variation& other) const;
};

struct GameResult {
  // A game is worth this many parts, which any number of seats can share evenly.
  static constexpr int kPoint = 60;

  enum class Kind : std::uint8_t { kUnfinished, kWin, kDraw, kForfeit };

  Kind kind = Kind::kUnfinished;
  Seat seat = 0;    // The side that won, or that forfeited
  Places places{};  // Only with teams or playing on, and not if a record leaves them out

  static GameResult Of(const Outcome& outcome);

  // Of a game that is over, or else as if the round limit fell now.
  static GameResult At(const Position& end);

  // With two sides this is the other's win. With more, the others share the point.
  static GameResult LossOf(Seat seat, const Rules& rules);

  // The same, where sides that have finished keep their places.
  static GameResult ForfeitAt(const Position& position, Seat seat);

  // `places`, or where a record has none, first and second as the result implies.
  Places PlacesUnder(const Rules& rules) const;

  // For the side of `whom`. First place takes the point, or shares it. Where sides play on for
  // places, each gets the share of its rivals that it has beaten, with a half for a tie.
  int PartsFor(Seat whom, const Rules& rules) const;

  bool operator==(const GameResult&) const = default;
};

// "1-0", "0-1" or "1/2-1/2" for two players; "p3win", "p3forfeit" or "draw" for more; or "*".
std::string PgnResult(GameResult result, int players);
std::optional<GameResult> ParsePgnResult(absl::string_view text, int players);  // With no places

// "White" and "Black" for two players, and "SeatA" to "SeatF" for more.
std::string SeatTag(Seat seat, int players);

// The rules, as in "Players=2 Marbles=10 ...".
std::string RulesText(const Rules& rules);

struct PgnTag {
  std::string name;
  std::string value;
  std::int64_t line = 0;  // Where it was read, for errors

  bool operator==(const PgnTag& other) const { return name == other.name && value == other.value; }
};

// Null if no tag has this name, in any letter case.
const PgnTag* FindTag(std::span<const PgnTag> tags, absl::string_view name);

// The termination of a game whose places or result were decided off the board.
inline constexpr char kAdjudication[] = "adjudication";

struct GameRecord {
  Position start = Position();  // Holds the rules
  BySeat<std::string> names;
  std::vector<RecordedMove> moves;
  GameResult result;
  std::string termination;            // The kind of end in PGN's words, such as "time forfeit"
  std::string reason;                 // The cause of the end, for a person
  std::vector<PgnTag> tags;           // Those that no other field holds, such as Event and Date
  std::vector<std::string> comments;  // Before the first move

  Position FinalPosition() const;

  bool operator==(const GameRecord&) const = default;
};

}  // namespace starhop
