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
  Table table(memory, 1);
  const Move move(kHoles[120], kHoles[60]);
  table.Store(5, {.move = move, .score = -19'990, .depth = 100, .bound = Table::kUpper});
  const Table::Entry entry = table.Find(5);
  EXPECT_EQ(entry.move, move);
  EXPECT_EQ(entry.score, -19'990);
  EXPECT_EQ(entry.depth, 100);
  EXPECT_EQ(entry.bound, Table::kUpper);
  EXPECT_EQ(table.Find(6).bound, 0);
}

TEST_F(TableTest, ChecksMoreOfTheKeyOfAProof) {
  Table table(memory, 1);
  table.Store(5, {.score = WinIn(9), .depth = 3, .bound = Table::kExact});
  EXPECT_TRUE(table.Find(5).is_proof());
  EXPECT_EQ(table.Find(5).score, WinIn(9));
  EXPECT_EQ(table.Find(5).bound, Table::kLower) << "a quicker win may yet be found";
  EXPECT_EQ(table.Find(5 | 1 << 24).bound, 0);
}

TEST_F(TableTest, ReplacesTheShallowestUnlessADeeperOneIsOld) {
  Table table(memory, 1);
  for (int key = 1; key <= 5; ++key) table.Store(key, {.depth = key, .bound = Table::kLower});
  EXPECT_EQ(table.Find(1).bound, 0);
  EXPECT_EQ(table.Find(2).depth, 2);

  Table later(memory, 3);
  later.Store(6, {.depth = 1, .bound = Table::kLower});
  later.Store(7, {.depth = 1, .bound = Table::kLower});
  EXPECT_EQ(later.Find(6).depth, 1);
  EXPECT_EQ(later.Find(3).bound, 0);
}

}  // namespace
}  // namespace starhop
