// What MultiPV gives.
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "tests/search/searchers.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

void ExpectFallingLines(const Report& report, std::size_t count) {
  std::set<int> firsts;
  for (const Line& line : report.lines) firsts.insert(line.moves[0].code());
  EXPECT_EQ(report.lines.size(), count);
  EXPECT_EQ(firsts.size(), count);
  EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater(), &Line::centimoves));
}

class SeveralLines : public EverySearcher {};

TEST_P(SeveralLines, HaveFallingScoresInEveryReport) {
  player.settings().lines = 6;
  const auto check = [](const Report& report) { ExpectFallingLines(report, 6); };
  for (const int plies : {0, 7, 20, 41}) {
    const Position position = RandomGame(rules(), plies, plies).back();
    check(player.Search(position, {.nodes = 3000}, {}, check));
    const SearchKind kind = std::exchange(player.settings().search, SearchKind::kGreedy);
    check(player.Search(position, {}));
    player.settings().search = kind;
  }
}

TEST_P(SeveralLines, AreAllGivenByALevelThatPlaysAsItDoesWithOne) {
  Player single;
  ASSERT_TRUE(single.SetHashSize(2).ok());
  for (const int level : {0, 6, 13}) {
    player.settings().seed = 5;
    player.settings().strength.level = level;
    single.settings() = player.settings();
    single.settings().lines = 1;
    player.settings().lines = 4;
    for (Position position(rules()); !position.IsOver() && position.ply() < 70;) {
      const Report report = player.Search(position, {});
      const Line alone = single.Search(position, {}).lines[0];
      ExpectFallingLines(report, std::min<std::size_t>(4, LegalMoves(position).size()));
      ASSERT_EQ(report.lines[0].moves, alone.moves) << Describe(position);
      EXPECT_EQ(report.lines[0].centimoves, alone.centimoves);
      position.Play(alone.moves[0]);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Both, SeveralLines, AllSearchersAndTables(), SearcherAndTable);

TEST(MirroredMoves, GetOneScoreTogetherOrApart) {
  const Position start;
  const std::vector<Image> images = ImagesOf(start);
  const Image mirror = *std::ranges::find_if(
      images, [](const Image& image) { return image.mirrored && image.turns == 0; });
  for (const SearchKind kind : {SearchKind::kAlphaBeta, SearchKind::kMcts}) {
    Player player;
    player.settings().search = kind;
    player.settings().lines = 14;
    const Report report = player.Search(start, {.depth = 9});
    ExpectFallingLines(report, 14);
    std::map<int, int> scores;
    for (const Line& line : report.lines) scores[line.moves[0].code()] = line.centimoves;
    for (const Move move : LegalMoves(start)) {
      EXPECT_EQ(scores[move.code()], scores[mirror.Of(move).code()]);
    }
    const auto alone = [&](const char* text) {
      player.NewGame();
      const Line line = player.Search(start, {.depth = 7, .only = {MoveIn(start, text)}}).lines[0];
      EXPECT_EQ(line.moves[0], MoveIn(start, text));
      return line.centimoves;
    };
    EXPECT_EQ(alone("d4e8"), alone("d1e6"));
  }
}

}  // namespace
}  // namespace starhop
