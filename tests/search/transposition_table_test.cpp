#include "search/alphabeta/transposition_table.h"

#include <gtest/gtest.h>

#include "tests/support/games.h"

namespace starhop {
namespace {

// Small keys share the first bucket.
class TableTest : public testing::Test {
 protected:
  TableTest() { EXPECT_TRUE(memory.Resize(1).ok()); }
  HashMemory memory;
};

TEST_F(TableTest, GivesBackWhatWasStored) {
  TranspositionTable tt(memory, 1);
  const Move move(kHoles[120], kHoles[60]);
  tt.Store(5, {.move = move, .score = -19'990, .depth = 100, .bound = TranspositionTable::kUpper});
  const TranspositionTable::Entry entry = tt.Find(5);
  EXPECT_EQ(entry.move, move);
  EXPECT_EQ(entry.score, -19'990);
  EXPECT_EQ(entry.depth, 100);
  EXPECT_EQ(entry.bound, TranspositionTable::kUpper);
  EXPECT_EQ(tt.Find(6).bound, 0);
}

TEST_F(TableTest, ChecksMoreOfTheKeyOfAProof) {
  TranspositionTable tt(memory, 1);
  tt.Store(5, {.score = WinIn(9), .depth = 3, .bound = TranspositionTable::kExact});
  EXPECT_TRUE(tt.Find(5).is_proof());
  EXPECT_EQ(tt.Find(5).score, WinIn(9));
  EXPECT_EQ(tt.Find(5).bound, TranspositionTable::kLower) << "a quicker win may yet be found";
  EXPECT_EQ(tt.Find(5 | 1 << 24).bound, 0);
}

TEST_F(TableTest, ReplacesTheShallowestUnlessADeeperOneIsOld) {
  TranspositionTable tt(memory, 1);
  for (int key = 1; key <= 5; ++key)
    tt.Store(key, {.depth = key, .bound = TranspositionTable::kLower});
  EXPECT_EQ(tt.Find(1).bound, 0);
  EXPECT_EQ(tt.Find(2).depth, 2);

  TranspositionTable later(memory, 3);
  later.Store(6, {.depth = 1, .bound = TranspositionTable::kLower});
  later.Store(7, {.depth = 1, .bound = TranspositionTable::kLower});
  EXPECT_EQ(later.Find(6).depth, 1);
  EXPECT_EQ(later.Find(3).bound, 0);
}

}  // namespace
}  // namespace starhop
