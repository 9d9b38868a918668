// Replays the fuzzers' seeds, and every input that once showed a fault.
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"

namespace starhop::fuzz {
namespace {

void ReplayCases(const char* target, void (*try_input)(absl::string_view)) {
  int count = 0;
  const std::filesystem::path folder = std::filesystem::path(STARHOP_FUZZ_CASES) / target;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ostringstream input;
    input << std::ifstream(file.path(), std::ios::binary).rdbuf();
    EXPECT_NO_THROW(try_input(input.str())) << file.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST(FuzzCases, BinaryFiles) { ReplayCases("binary_files", binary_files::Try); }
TEST(FuzzCases, Commands) { ReplayCases("commands", commands::Try); }
TEST(FuzzCases, MatchFiles) { ReplayCases("match_files", match_files::Try); }
TEST(FuzzCases, Notation) { ReplayCases("notation", notation::Try); }
TEST(FuzzCases, Pgn) { ReplayCases("pgn", pgn::Try); }
TEST(FuzzCases, Replies) { ReplayCases("replies", replies::Try); }
TEST(FuzzCases, Room) { ReplayCases("room", room::Try); }

}  // namespace
}  // namespace starhop::fuzz
