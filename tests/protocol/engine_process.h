// The real `starhop`, as a test talks to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>
#include <gmock/gmock.h>

#include "engine/position.h"
#include "tests/protocol/piped_process.h"

namespace starhop {

using Lines = std::vector<std::string>;

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

// Only a hang takes this long, even under a sanitizer on a busy machine.
inline constexpr std::chrono::seconds kHangDeadline{90};

// A search with a limit, which no test lives to see it reach.
inline constexpr char kLongGo[] = "go movetime 10000000\n";

inline constexpr char kStartFen[] = "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1";
// A wins by m6n2.
inline constexpr char kWinInOneFen[] =
    "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";
// A has no move.
inline constexpr char kStuckFen[] =
    "1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12";

// In the build folder, or in STARHOP_PROGRAMS, where scripts may stand for another system's build.
std::string ProgramPath(absl::string_view name = "starhop");

// Fails the test if a line ends in a space, or if the engine does not exit cleanly in the end.
class EngineProcess {
 public:
  explicit EngineProcess(const std::string& path = ProgramPath());
  ~EngineProcess();

  PipedProcess& child() { return child_; }

  // Adds the last newline.
  template <class... Parts>
  void Send(const Parts&... parts) {
    child_.Write(absl::StrCat(parts..., "\n"));
  }

  Lines ReadThrough(absl::string_view prefix);

  // Everything that the engine says until it is ready again.
  template <class... Parts>
  Lines Ask(const Parts&... parts) {
    Send(parts..., "\nisready");
    Lines lines = ReadThrough("readyok");
    lines.pop_back();
    return lines;
  }

  // Expects no error.
  void Set(absl::string_view name, const absl::AlphaNum& value);

  // What follows `response`.
  std::string Query(absl::string_view question);

  // The lines through `bestmove`.
  Lines Go(absl::string_view limits);

  // Ends the input, and returns the rest of the output.
  Lines Finish();

 private:
  PipedProcess child_;
  bool finished_ = false;
};

// The whole output for exactly this input.
Lines OutputFor(absl::string_view input);

// The board as CCP sends it.
std::string CellsOf(const Position& position);

// Without the searches' `info depth` lines.
Lines Replies(Lines lines);

// The words that follow `key` in `line`; none if it is not there.
Lines WordsAfter(absl::string_view line, absl::string_view key);

// These take the lines of one search: the word after `key` in the last `info`, and the move.
std::string FinalField(const Lines& search, absl::string_view key);
std::int64_t FinalNumber(const Lines& search, absl::string_view key);
std::string BestMove(const Lines& search);

::testing::Matcher<std::string> IsErrorNaming(const std::string& culprit);
::testing::Matcher<std::string> IsLegalBestMove(const Position& position = Position());

}  // namespace starhop
