#include "tests/protocol/engine_process.h"

#include <algorithm>
#include <cstdlib>
#include <exception>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop {

std::string ProgramPath(absl::string_view name) {
  const char* folder = std::getenv("STARHOP_PROGRAMS");
  return absl::StrCat(folder == nullptr ? STARHOP_BUILD : folder, "/", name);
}

EngineProcess::EngineProcess(const std::string& path) : child_({path}, kHangDeadline) {}

EngineProcess::~EngineProcess() {
  if (finished_ || std::uncaught_exceptions() > 0) return;
  try {
    Send("quit");
    Finish();
  } catch (const std::exception& error) {
    ADD_FAILURE() << "after quit: " << error.what();
  }
}

Lines EngineProcess::ReadThrough(absl::string_view prefix) {
  Lines lines = child_.ReadThrough(prefix);
  EXPECT_THAT(lines, Each(Not(EndsWith(" "))));
  return lines;
}

void EngineProcess::Set(absl::string_view name, const absl::AlphaNum& value) {
  EXPECT_THAT(Ask("setoption name ", name, " value ", value),
              Each(StartsWith("info string evaluation: ")));
}

std::string EngineProcess::Query(absl::string_view question) {
  Send("query ", question);
  const Lines lines = ReadThrough("response");
  EXPECT_THAT(lines, SizeIs(1));
  return absl::StrJoin(WordsAfter(lines.back(), "response"), " ");
}

Lines EngineProcess::Go(absl::string_view limits) {
  Send("go ", limits);
  return ReadThrough("bestmove");
}

Lines EngineProcess::Finish() {
  finished_ = true;
  child_.CloseInput();
  Lines lines;
  while (std::optional<std::string> line = child_.ReadLine()) lines.push_back(*line);
  EXPECT_THAT(lines, Each(Not(EndsWith(" "))));
  EXPECT_EQ(child_.Wait(), 0);
  return lines;
}

Lines OutputFor(absl::string_view input) {
  EngineProcess engine;
  engine.child().Write(input);
  return engine.Finish();
}

std::string CellsOf(const Position& position) {
  std::string cells;
  for (const Hole hole : kHoles) {
    const std::optional<Seat> seat = position.SeatAt(hole);
    cells += seat ? static_cast<char>('0' + *seat) : '.';
  }
  return cells;
}

Lines Replies(Lines lines) {
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info depth"); });
  return lines;
}

Lines WordsAfter(absl::string_view line, absl::string_view key) {
  const Lines words = absl::StrSplit(line, ' ');
  const auto found = std::ranges::find(words, key);
  return found == words.end() ? Lines() : Lines(found + 1, words.end());
}

std::string FinalField(const Lines& search, absl::string_view key) {
  return WordsAfter(search.at(search.size() - 2), key).at(0);
}

std::int64_t FinalNumber(const Lines& search, absl::string_view key) {
  return std::stoll(FinalField(search, key));
}

std::string BestMove(const Lines& search) { return WordsAfter(search.back(), "bestmove").at(0); }

::testing::Matcher<std::string> IsErrorNaming(const std::string& culprit) {
  return AllOf(StartsWith("info string error: "), HasSubstr(culprit));
}

::testing::Matcher<std::string> IsLegalBestMove(const Position& position) {
  Lines lines;
  for (const Move move : LegalMoves(position)) lines.push_back("bestmove " + MoveText(move));
  return ::testing::AnyOfArray(lines);
}

}  // namespace starhop
