// Each tag, on a position where it must appear and on one just like it where it must not.

#include <gmock/gmock.h>

#include "tests/search/coach/positions.h"

namespace starhop::coach {
namespace {

using enum ReasonTag;

// A line of moves, as a search might have given it.
Prospect Expecting(Position position, absl::string_view moves) {
  Prospect prospect;
  for (const absl::string_view word : SplitWords(moves)) {
    position.Play(prospect.line.moves.emplace_back(MoveIn(position, word)));
  }
  return prospect;
}

// The sentence and then the marks, or nothing.
std::string Saying(const std::vector<Reason>& reasons, ReasonTag tag) {
  for (const Reason& reason : reasons) {
    if (reason.tag != tag) continue;
    std::string text = reason.sentence;
    for (const Hole hole : reason.marks) absl::StrAppend(&text, " ", HoleName(hole));
    return text;
  }
  return "";
}

std::string Merit(ReasonTag tag, const Position& position, absl::string_view line) {
  return Saying(MeritsOf(position, Expecting(position, line)), tag);
}

Judgement Worse(const Position& position, absl::string_view played, absl::string_view best) {
  return {Expecting(position, played), Expecting(position, best), Verdict::kMistake, 200};
}

std::string Fault(ReasonTag tag, const Position& position, absl::string_view played,
                  absl::string_view best) {
  return Saying(FaultsOf(position, Worse(position, played, best)), tag);
}

// A's marble on e7 can jump over f6 and h5 to i5, and the others have no long jump.
Position OwnLadder() {
  return Armies({"e7 f6 h5 e4 e10 i1 i9 k2 k10 g9", "q1 p1 p2 o1 o2 o3 n1 n2 n3 n4"});
}

// B's marble on m7 can jump over l6 and j5 to i5.
Position RivalLadder() {
  return Armies({"j5 h5 a1 b1 b2 c1 c2 c3 d1 d4", "m7 l6 q1 e1 e2 f1 g1 e13 f12 g11"});
}

Position WithStraggler() { return Armies({"d2 i1 i3 i5 i7 i9 k2 k4 k6 k8", kRivalAside}); }

TEST(Tags, Win) {
  EXPECT_THAT(Merit(kWin, OneFromHome(), "m6n2"), testing::StartsWith("It fills the last hole"));
  EXPECT_EQ(Merit(kWin, OneFromHome(), "m6m7"), "");
}

TEST(Tags, Finish) {
  Prospect prospect = Expecting(TwoFromHome(), "l6m6");
  EXPECT_EQ(Saying(MeritsOf(TwoFromHome(), prospect), kFinish), "");
  prospect.moves_to_fill = 2;
  EXPECT_EQ(Saying(MeritsOf(TwoFromHome(), prospect), kFinish),
            "If nobody gets in the way, one more move would fill your target. n2");
  prospect.line.mate_plies = 3;
  EXPECT_EQ(Saying(MeritsOf(TwoFromHome(), prospect), kFinish),
            "Nothing can stop you now: you need at most one more move to win. n2");
  prospect.line.mate_plies = -2;
  EXPECT_EQ(Saying(MeritsOf(TwoFromHome(), prospect), kFinish), "");
}

TEST(Tags, SavesAndLoses) {
  const Position position = RivalAboutToWin();
  EXPECT_EQ(Merit(kSaves, position, "e6f6"),
            "It stops the winning move that player B had, from f5 to d2. f5 d2");
  EXPECT_EQ(Merit(kSaves, position, "i5j5"), "");
  EXPECT_EQ(Fault(kLoses, position, "i5j5", "e6f6"),
            "It leaves player B a winning move, from f5 to d2. f5 d2");
  EXPECT_THAT(Fault(kLoses, position, "e6d2", "e6f6"), testing::HasSubstr("hands them the game"));
  EXPECT_EQ(Fault(kLoses, position, "i5j5", "i7j7"), "");
}

TEST(Tags, ChainClimbAndAdvance) {
  const Position position = Opening("c1e5 o1m7");
  EXPECT_EQ(Merit(kChain, position, "a1e7"), "Two jumps carry this marble four rows. a1 c1 e7");
  EXPECT_EQ(Merit(kChain, position, "a1c1"), "");
  EXPECT_EQ(Merit(kClimb, position, "a1e7"), "");
  EXPECT_EQ(Merit(kAdvance, position, "a1c1"),
            "A jump takes this marble two rows nearer your target. a1 c1");
  EXPECT_EQ(Merit(kAdvance, position, "e5e6"), "");

  const std::string rest = " e4 e10 i1 i9 k2 k10";
  const std::string rivals = "q1 p1 p2 o1 o2 o3 n1 n2 n3 ";
  EXPECT_EQ(
      Merit(kClimb, Armies({"e7 f6 h5 j5" + rest, rivals + "n4"}), "e7k5"),
      "This marble climbs a ladder of your own marbles, six rows in three jumps. e7 g5 i5 k5");
  EXPECT_EQ(Merit(kClimb, Armies({"e7 f6 h5 g9" + rest, rivals + "j5"}), "e7k5"), "");
  EXPECT_THAT(
      Merit(kChain, Armies({"e7 g5 a1 b1" + rest, rivals + "n4"}, {.jumps = Jumps::kLong}), "e7i3"),
      testing::StartsWith("One long jump carries this marble four rows."));
}

TEST(Tags, LadderAndSetup) {
  EXPECT_EQ(Merit(kLadder, Position(), "d1e6"),
            "It builds a ladder: unless that is blocked, your marble on b1 can jump four rows next "
            "turn. b1 d1 f6");
  EXPECT_EQ(Merit(kSetup, Position(), "d1e6"), "");
  EXPECT_EQ(Merit(kLadder, OwnLadder(), "i9j9"), "") << "the ladder was there already";
  EXPECT_EQ(Merit(kLadder, WithStraggler(), "i5j5"), "");
  EXPECT_EQ(Merit(kSetup, WithStraggler(), "i5j5"),
            "It sets up a jump of two rows for this marble next turn. j5 l7");
  EXPECT_EQ(Merit(kLadder, Opening("", {.round_limit = 1}), "d1e6"), "") << "there is no next turn";
}

TEST(Tags, Lookahead) {
  EXPECT_EQ(Merit(kLookahead, OwnLadder(), "i9j9 n1m5 e7i5"), "");
  const Position position =
      Armies({"e7 f6 h4 e4 e10 i1 i9 k2 k10 g8", "q1 p1 p2 o1 o2 o3 n1 n2 n3 n4"});
  EXPECT_EQ(Merit(kLookahead, position, "g8h7 n1m5 f6f7 n2m6 e7i7"),
            "It puts a stepping stone on h7 for a later jump of four rows from e7 to i7. e7 g7 i7");
}

TEST(Tags, BlockAllowsAndOpens) {
  const Position position = RivalLadder();
  EXPECT_THAT(Merit(kBlock, position, "j5k5"),
              testing::StartsWith("It blocks player B, who could have jumped"));
  EXPECT_THAT(Merit(kBlock, position, "j5j6"),
              testing::StartsWith("It takes away the stepping stone that player B"));
  EXPECT_EQ(Merit(kBlock, position, "d1e6"), "");
  EXPECT_THAT(Fault(kAllows, position, "d1e6", "j5k5"),
              testing::StartsWith("It leaves player B free to jump"));
  EXPECT_EQ(Fault(kAllows, position, "d1e6", "d4e8"), "");
  EXPECT_EQ(Fault(kOpens, position, "d1e6", "j5k5"), "");

  const Position open =
      Armies({"i5 e6 a1 b1 b2 c1 c2 c3 d1 d4", "m7 l6 q1 e1 e2 f1 g1 e13 f12 g11"});
  EXPECT_EQ(Fault(kOpens, open, "i5j5", "i5j6"),
            "It gives player B a stepping stone to jump four rows from m7 to i5. m7 k5 i5");
  EXPECT_EQ(Fault(kOpens, open, "i5j6", "i5j5"), "");
}

TEST(Tags, StragglerAndBehind) {
  EXPECT_EQ(Merit(kStraggler, WithStraggler(), "d2e7"),
            "It brings up your last marble, which was five rows behind all the others. d2");
  EXPECT_EQ(Merit(kStraggler, WithStraggler(), "d2d3"), "");
  EXPECT_EQ(Merit(kStraggler, Opening("c1e5 o1m7"), "a1e7"), "");
  EXPECT_EQ(Fault(kBehind, WithStraggler(), "k6l6", "d2e7"),
            "It leaves your marble on d2 waiting five rows behind all the others. d2");
  EXPECT_EQ(Fault(kBehind, WithStraggler(), "k6l6", "i5j5"), "");
}

TEST(Tags, CentreAndEdge) {
  EXPECT_THAT(Merit(kCentre, WithStraggler(), "i3i4"), testing::HasSubstr("middle lane"));
  EXPECT_THAT(Merit(kCentre, WithStraggler(), "i1i2"), testing::HasSubstr("sideways"));
  EXPECT_EQ(Merit(kCentre, WithStraggler(), "i3i2"), "");
  EXPECT_THAT(Fault(kEdge, WithStraggler(), "i3i2", "d2e7"), testing::EndsWith("your target. i2"));
  EXPECT_EQ(Fault(kEdge, WithStraggler(), "i5i4", "d2e7"), "");
}

TEST(Tags, FillTargetAndRoom) {
  const Position position = Armies({"q1 p1 p2 n2 m7 i1 i3 i5 i7 i9", kRivalAside});
  EXPECT_EQ(Merit(kFill, position, "n2o2"),
            "It fills your target from the back, leaving no gap behind o2. o2");
  EXPECT_EQ(Merit(kFill, position, "m7n3"), "");
  EXPECT_EQ(Merit(kTarget, position, "m7n3"),
            "It brings another marble into your target: five of ten are in. n3");
  EXPECT_EQ(Merit(kTarget, position, "n2o2"), "");
  EXPECT_EQ(Merit(kRoom, position, "n2n1"),
            "It makes room in your target: your marble on m7 now has a way in, to n2. n2");
  EXPECT_EQ(Merit(kRoom, position, "m7n3"), "");
}

TEST(Tags, MissedBreaksAndRetreat) {
  const Position position = OwnLadder();
  EXPECT_EQ(Fault(kMissed, position, "i9j9", "e7i5"),
            "It gains only one row, when your marble on e7 could have jumped four rows. e7 g5 i5");
  EXPECT_EQ(Fault(kMissed, position, "i9j9", "i1j2"), "");
  EXPECT_THAT(Fault(kMissed, OneFromHome(), "m6m7", "m6n2"), testing::HasSubstr("won at once"));
  EXPECT_EQ(Fault(kBreaks, position, "h5i5", "e7i5"),
            "It spoils your own ladder: you can no longer jump four rows from e7 to i5. e7 g5 i5");
  EXPECT_EQ(Fault(kBreaks, position, "i9j9", "e7i5"), "");
  EXPECT_EQ(Fault(kRetreat, position, "i9h9", "e7i5"),
            "It goes backwards, one row further from the tip of your target. i9 h9");
  EXPECT_EQ(Fault(kRetreat, position, "i9i8", "e7i5"), "");
}

TEST(Tags, Pass) {
  const Position stuck =
      At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12");
  EXPECT_EQ(Merit(kPass, stuck, "0000"), "None of your marbles can move, so you have to pass.");
  EXPECT_EQ(Merit(kPass, Position(), "d1e6"), "");
}

TEST(Tags, QuietAndSlowAreForWhenTheBoardShowsNothing) {
  const Position position = WithStraggler();
  const auto said = [&](ReasonTag tag, const Judgement& judgement) {
    return Saying(ReasonsFor(position, judgement), tag);
  };
  const auto as_best = [&](absl::string_view move) {
    return Judgement{Expecting(position, move), Expecting(position, move)};
  };
  EXPECT_THAT(said(kQuiet, as_best("i5i4")), testing::EndsWith("nothing better."));
  EXPECT_EQ(said(kQuiet, as_best("d2e7")), "");
  EXPECT_EQ(said(kSlow, Worse(position, "d2e6", "d2e7")),
            "Looking ahead, it costs you about two moves compared with d2-e7.");
  EXPECT_EQ(
      said(kSlow, Worse(position, "d2e6 e2e3 i5i4 e3e4", "i5j5 e2e3 j5l7 e3e4")),
      "Over two turns you can expect to gain one row this way, but three by starting with i5-j5.");
  EXPECT_EQ(said(kSlow, Worse(position, "k6l6", "d2e7")), "");
}

}  // namespace
}  // namespace starhop::coach
