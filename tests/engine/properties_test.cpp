#include <algorithm>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/perft.h"
#include "engine/vector_target.h"
#include "tests/engine/reference_rules.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// Marbles anywhere at all, including where no game would put them.
Position Scattered(const Rules& rules, Random& random) {
  auto holes = kHoles;
  random.Shuffle(holes);
  std::vector<std::vector<Hole>> armies(rules.players);
  for (int i = 0; i < rules.players * rules.marbles; ++i) {
    armies[i % rules.players].push_back(holes[i]);
  }
  return Position::FromArmies(rules, armies, random.Below(rules.players), 1).value();
}

// For every rule set: a spread of one game's positions, its last few, and some scattered ones.
std::vector<Position> SamplePositions() {
  std::vector<Position> samples;
  Random random(1);
  for (const Rules& rules : MixedRuleSets()) {
    const std::vector<Position> game = RandomGame(rules, random.Next(), 1200);
    for (int i = 0; i < 10; ++i) samples.push_back(game[random.Below(game.size())]);
    samples.insert(samples.end(), game.end() - 3, game.end());
    for (int i = 0; i < 3; ++i) samples.push_back(Scattered(rules, random));
  }
  return samples;
}

std::vector<std::string> SortedTexts(std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(MoveText(move));
  std::ranges::sort(texts);
  return texts;
}

TEST(Properties, EveryVectorTargetAgreesWithTheReference) {
  ASSERT_EQ(AllRuleSets().size(), (6 + 3) * 3 * 2 * 2 * 3 * 2);
  for (const Position& position : SamplePositions()) {
    const ReferenceRules reference(FenOf(position), position.rules());
    std::vector<std::string> expected;
    for (const auto& [move, hops] : reference.Moves()) expected.push_back(move);
    ASSERT_EQ(ResultText(position.outcome()), reference.Result()) << Describe(position);
    ASSERT_EQ(PlacesText(position.places(), position.players()), reference.Places())
        << Describe(position);
    for (const std::string& target : VectorTargets()) {
      ASSERT_TRUE(UseVectorTarget(target).ok());
      ASSERT_EQ(SortedTexts(LegalMoves(position)), expected) << target << " " << Describe(position);
    }
  }
}

TEST(Properties, SeatsFinishWhenTheReferenceSaysAndInThatOrder) {
  Random random(3);
  int finishes = 0;
  for (const Rules& rules : MixedRuleSets()) {
    if (rules.ends_at_first_finish()) continue;
    std::string finished;
    for (const Position& position : RandomGame(rules, random.Next(), 1200)) {
      const std::vector<std::string> fields = absl::StrSplit(FenOf(position), ' ');
      const std::string now = fields.size() == 4 ? fields[3] : "";
      bool any_full = false;
      for (Seat seat = 0; seat < rules.players; ++seat)
        any_full |= position.occupied().Covers(position.map(seat).target);
      if (now == finished && (position.round() < 20 || !any_full)) continue;
      const std::string fen =
          absl::StrCat(fields[0], " ", fields[1], " ", fields[2], " ", finished);
      ASSERT_EQ(now, ReferenceRules(fen, rules).finished()) << Describe(position);
      finishes += now != finished;
      finished = now;
    }
  }
  EXPECT_GT(finishes, 100);
}

TEST(Properties, PerftCountsWhatIsListed) {
  for (const Position& position : SamplePositions()) {
    std::uint64_t listed = 0;
    for (const Move move : LegalMoves(position)) listed += LegalMoves(position.After(move)).size();
    for (const std::string& target : VectorTargets()) {
      ASSERT_TRUE(UseVectorTarget(target).ok());
      ASSERT_EQ(Perft(position, 2), listed) << target << " " << Describe(position);
    }
  }
}

TEST(Properties, OnwardAndBackwardMovesMakeUpAllMoves) {
  for (const Position& position : SamplePositions()) {
    const auto list = [&](Heading heading) {
      MoveBuffer buffer;
      return std::vector(buffer.begin(), buffer.begin() + ListMoves(position, heading, buffer));
    };
    const auto& rows_left = position.map(position.turn()).rows_left;
    std::vector<Move> moves = list(Heading::kOnward);
    for (const Move move : moves) ASSERT_LE(rows_left[move.to()], rows_left[move.from()]);
    for (const Move move : list(Heading::kBackward)) {
      ASSERT_GT(rows_left[move.to()], rows_left[move.from()]);
      moves.push_back(move);
    }
    ASSERT_EQ(SortedTexts(moves), SortedTexts(list(Heading::kAny))) << Describe(position);
  }
}

TEST(Properties, RoutesAreShortestLegalHopByHopAndReadBack) {
  for (const Position& position : SamplePositions()) {
    const ReferenceRules reference(FenOf(position), position.rules());
    for (const auto& [text, hops] : reference.Moves()) {
      const Move move = MoveIn(position, text);
      if (move.is_pass()) continue;
      const std::string route = RouteText(position, move);
      const std::vector<std::string> holes = absl::StrSplit(route, '-');
      ASSERT_TRUE(reference.Allows(holes)) << route << " " << Describe(position);
      ASSERT_EQ(holes.size(), hops + 1) << route << " " << Describe(position);
      ASSERT_EQ(MoveIn(position, route), move);
    }
  }
}

TEST(Properties, FenRoundTripKeepsThePositionAndItsIncrementalKey) {
  for (const Position& position : SamplePositions()) {
    const Position read = At(FenOf(position), position.rules());
    ASSERT_EQ(read, position);
    ASSERT_EQ(read.key(), position.key()) << Describe(position);
    ASSERT_EQ(read.outcome(), position.outcome()) << Describe(position);
  }
}

TEST(Properties, UndoRestoresWhatPlayChanged) {
  for (const Position& original : SamplePositions()) {
    Position position = original;
    for (const Move move : LegalMoves(original)) {
      position.Play(move);
      ASSERT_NE(position.key(), original.key());
      position.Undo(move);
      ASSERT_EQ(position.key(), original.key());
      ASSERT_FALSE(position.IsOver());
    }
    ASSERT_EQ(position, original);
    ASSERT_EQ(position.occupied(), original.occupied());
  }
}

TEST(Properties, TurningOrMirroringTheBoardChangesNoAnswer) {
  for (const Position& position : SamplePositions()) {
    const std::vector<Image> images = ImagesOf(position);
    ASSERT_EQ(images.size(), position.players() == 4 ? 4 : 2 * position.players());
    // The last round ends at A's turn, wherever A sits.
    if (position.rules().play_on == PlayOn::kRound && !position.FinishedSides().empty()) continue;
    for (const Image& image : images) {
      std::vector<Move> expected;
      for (const Move move : LegalMoves(position)) expected.push_back(image.Of(move));
      ASSERT_EQ(SortedTexts(LegalMoves(image.position)), SortedTexts(expected))
          << Describe(position);
      std::optional<Outcome> outcome = position.outcome();
      if (outcome && outcome->winner)
        outcome->winner = position.rules().SideOf(image.seats[*outcome->winner]);
      ASSERT_EQ(image.position.outcome(), outcome) << Describe(position);
    }
  }
}

}  // namespace
}  // namespace starhop
