// Whatever the coach says in seeded games is true.

#include <set>

#include <gmock/gmock.h>

#include "tests/search/coach/claims.h"
#include "tests/search/coach/positions.h"
#include "tests/support/endgames.h"

namespace starhop::coach {
namespace {

bool HasWon(const Position& position, Seat seat) {
  return position.IsOver() && position.outcome()->winner == position.rules().SideOf(seat);
}

// By trying every move of everyone.
bool ForcesWin(const Position& position, Seat seat, int plies) {
  if (position.IsOver() || plies == 0) return HasWon(position, seat);
  const auto wins = [&](Move move) { return ForcesWin(position.After(move), seat, plies - 1); };
  const std::vector<Move> moves = LegalMoves(position);
  return position.rules().AreOnOneSide(position.turn(), seat) ? std::ranges::any_of(moves, wins)
                                                              : std::ranges::all_of(moves, wins);
}

// With the rivals standing still.
bool CanFill(const Position& position, Seat seat, int moves) {
  if (position.HasFinished(seat) || position.IsOver() || moves == 0)
    return position.HasFinished(seat);
  const Position turn = Claim::TurnOf(position, seat);
  return std::ranges::any_of(LegalMoves(turn),
                             [&](Move move) { return CanFill(turn.After(move), seat, moves - 1); });
}

// Brute force reaches only so far. Longer proofs are the searchers', and tested with them.
constexpr int kPliesTried = 3;

// Of a move that fills the target, and does not end the game by that alone.
bool IsTrueFilling(const Claim& c) {
  if (c.before.HasFinished(c.me) || !c.after.HasFinished(c.me)) return false;
  const int place = c.after.places()[c.me];
  if (c.Says("on.")) return place == 0;
  if (c.Says("share")) return place == 1 && c.Says("in time") != c.before.FinishedSides().empty();
  return place > 0 &&
         c.Says(std::array{"first", "second", "third", "fourth", "fifth"}.at(place - 1));
}

// The partner that a sentence speaks of.
Seat PartnerIn(const Claim& c) {
  const Seat partner =
      c.Says("player") ? c.NamedSeat() : (c.me + c.before.players() / 2) % c.before.players();
  EXPECT_TRUE(c.Says("your partner") && partner != c.me &&
              c.before.rules().AreOnOneSide(partner, c.me));
  return partner;
}

bool IsTrueHelp(const Claim& c) {
  const Seat partner = PartnerIn(c);
  if (c.Says("out of the target")) {
    const auto is_in = [&](Hole hole) { return c.before.map(partner).target.Has(hole); };
    return is_in(c.move.from()) && std::ranges::none_of(c.after.marbles(c.me), is_in);
  }
  return c.IsLeap(c.after, partner) &&
         !IsLegal(Claim::TurnOf(c.before.After(Move::Pass()), partner), c.Marked()) &&
         c.Says("ladder") == c.JumpsOver(c.move.to());
}

bool IsTrueFinish(const Claim& c, const Line& line) {
  if (c.Says("fills the last")) return IsTrueFilling(c);
  const int moves = c.Says("your team") ? c.NumberOf("round") - 1 : std::max(0, c.NumberOf("more"));
  if (c.Says("If nobody")) return moves > 2 || CanFill(c.after, c.me, moves);
  const int plies = line.mate_plies.value_or(0) - 1;
  return plies > 0 && plies < (moves + 1) * c.before.players() &&
         (plies > kPliesTried || ForcesWin(c.after, c.me, plies));
}

bool IsTrueArrival(ReasonTag tag, const Claim& c) {
  const Hole from = c.move.from(), to = c.move.to();
  int inside = 0, gaps = 0;
  for (const Hole hole : kHoles) {
    const bool mine = c.after.SeatAt(hole) == c.me;
    inside += c.InTarget(hole) && mine ? 1 : 0;
    gaps += c.InTarget(hole) && !mine && c.Row(hole) > c.Row(to) ? 1 : 0;
  }
  if (!c.InTarget(to)) return false;
  if (tag == ReasonTag::kFill) return gaps == 0 && c.Says("very tip") == (c.Row(to) == 8);
  if (tag == ReasonTag::kTarget)
    return !c.InTarget(from) && inside == (c.Says("first") ? 1 : c.NumberOf("of"));
  const std::vector<Hole> named = c.NamedHoles();
  if (!c.InTarget(from) || named.back() != from) return false;
  if (c.Says("deeper")) return c.Gain(c.me, c.move) > 0;
  return !c.InTarget(named[0]) && IsLegal(Claim::TurnOf(c.after, c.me), {named[0], from});
}

bool IsInLine(const Claim& c, const Line& line) {
  Position position = c.before;
  for (const Move move : line.moves) {
    const bool found = position.turn() == c.me && move == c.Marked();
    if (found && c.IsLeap(position, c.me) && position.SeatAt(c.move.to()) == c.me) return true;
    position.Play(move);
  }
  return false;
}

bool IsTrueMerit(ReasonTag tag, const Claim& c, const Judgement& judgement) {
  using enum ReasonTag;
  const Position untouched = c.before.After(Move::Pass());
  const Seat rival = c.NamedSeat();
  const Hole from = c.move.from(), to = c.move.to();
  const int jumps = static_cast<int>(c.marks.size()) - 1;
  const auto is_mine = [&](Hole hole) { return c.before.SeatAt(hole) == c.me; };
  switch (tag) {
    case kWin:
      return c.Says("place") ? IsTrueFilling(c) : HasWon(c.after, c.me);
    case kPartner:
      return IsTrueHelp(c);
    case kFinish:
      return IsTrueFinish(c, judgement.played.line);
    case kSaves:
      return c.IsOpen(untouched, rival) &&
             HasWon(Claim::TurnOf(untouched, rival).After(c.Marked()), rival) &&
             !ForcesWin(Claim::TurnOf(c.after, rival), rival, 1);
    case kClimb:
      if (!std::ranges::all_of(c.Stones(), is_mine)) return false;
      [[fallthrough]];
    case kChain:
    case kAdvance:
      return c.Marked() == c.move && c.IsLeap(c.before, c.me) &&
             c.Says("step") == (StepsBetween(PlaceOf(from), PlaceOf(to)) == 1) &&
             (jumps == 1 ? !c.Says("jumps") : c.NumberOf("jumps") == jumps);
    case kLadder:
    case kSetup:
      return c.IsLeap(c.after, c.me) && !IsLegal(c.before, c.Marked()) &&
             c.marks[0] == (c.Says("this marble") ? to : c.NamedHoles().at(0)) &&
             (!c.Says("builds") || c.JumpsOver(to));
    case kBlock:
      return c.IsRival(rival) && c.IsLeap(untouched, rival) &&
             !IsLegal(Claim::TurnOf(c.after, rival), c.Marked()) &&
             (!c.Says("takes away") || c.JumpsOver(from));
    case kStraggler:
      return c.Gain(c.me, c.move) > 0 && c.Lag(c.before, from) >= 0 &&
             (!c.Says("last marble") || c.Lag(c.before, from) == c.NumberOf("row"));
    case kCentre:
      return c.Aside(to) < c.Aside(from) &&
             (c.Says("sideways") ? c.Gain(c.me, c.move) == 0 : c.Aside(to) <= 2);
    case kFill:
    case kTarget:
    case kRoom:
      return IsTrueArrival(tag, c);
    case kPass:
      return LegalMoves(c.before) == std::vector{Move::Pass()};
    case kLookahead:
      return c.JumpsOver(to) && IsInLine(c, judgement.played.line);
    case kQuiet:
      return c.Gain(c.me, c.move) <= 0 && c.Says("nothing better") == (judgement.loss == 0);
    default:
      return false;
  }
}

bool IsTrueLoss(const Claim& c, const Line& line) {
  const Seat rival = c.NamedSeat();
  if (c.Says("winning move")) {
    return c.IsRival(rival) && c.IsOpen(c.after, rival) &&
           HasWon(Claim::TurnOf(c.after, rival).After(c.Marked()), rival);
  }
  if (c.Says("shuts")) {
    const Position turn = Claim::TurnOf(c.after, PartnerIn(c));
    const auto is_in = [&](Hole hole) { return c.InTarget(hole); };
    return std::ranges::any_of(turn.marbles(turn.turn()), is_in) &&
           std::ranges::none_of(LegalMoves(turn), is_in, &Move::from);
  }
  if (c.Says("so they finish"))
    return c.IsRival(rival) && c.after.HasFinished(rival) && !c.before.HasFinished(rival);
  if (!c.Says("whatever")) return c.IsRival(rival) && HasWon(c.after, rival);
  const int plies = -line.mate_plies.value_or(0) - 1;
  return plies > 0 && (plies > kPliesTried || rival == c.me || ForcesWin(c.after, rival, plies));
}

bool IsTrueSlowness(const Claim& c, const Judgement& judgement) {
  if (c.Says("half a move")) return std::abs(judgement.loss - 50) < 25;
  if (c.Says("costs")) return std::abs(judgement.loss - 100 * c.NumberOf("move")) <= 50;
  const auto gain = [&](const Line& line) {
    int rows = 0;
    for (int turn = 0, ply = 0; turn < c.NumberOf("turns"); ++turn, ply += c.before.players()) {
      rows += c.Gain(c.me, line.moves.at(ply));
    }
    return rows;
  };
  return gain(judgement.played.line) == c.NumberOf("row") &&
         gain(judgement.best.line) == c.NumberOf("by");
}

bool IsTrueFault(ReasonTag tag, const Claim& c, const Judgement& judgement) {
  using enum ReasonTag;
  const Seat rival = c.NamedSeat();
  const Move best = judgement.best.move();
  const Position instead = c.before.After(best);
  const int gain = c.Gain(c.me, c.move);
  switch (tag) {
    case kLoses:
      return IsTrueLoss(c, judgement.played.line);
    case kMissed:
      if (c.Marked() != best || !c.IsOpen(c.before, c.me)) return false;
      if (c.Says("finished at once"))
        return instead.SideHasFinished(c.me) && !c.after.SideHasFinished(c.me);
      if (c.Says("at once")) return HasWon(instead, c.me) && !HasWon(c.after, c.me);
      if (c.Says("made sure")) return judgement.best.line.mate_plies > 0;
      return c.Says("no ground")
                 ? gain <= 0 && c.NumberOf("row") == c.Gain(c.me, best)
                 : c.NumberOf("row") == gain && c.NumberOf("row", 1) == c.Gain(c.me, best);
    case kOpens:
      if (IsLegal(Claim::TurnOf(c.before.After(Move::Pass()), rival), c.Marked())) return false;
      [[fallthrough]];
    case kAllows:
      return c.IsRival(rival) && c.IsLeap(c.after, rival) &&
             !IsLegal(Claim::TurnOf(instead, rival), c.Marked()) &&
             (!c.Says("stepping stone") || c.JumpsOver(c.move.to()));
    case kHinders:
      return c.IsLeap(instead, PartnerIn(c)) &&
             !IsLegal(Claim::TurnOf(c.after, PartnerIn(c)), c.Marked());
    case kBreaks:
      return c.IsLeap(c.before, c.me) && c.after.SeatAt(c.marks[0]) == c.me &&
             !IsLegal(Claim::TurnOf(c.after, c.me), c.Marked());
    case kBehind:
      return c.NamedHoles() == c.marks && c.after.SeatAt(c.marks[0]) == c.me &&
             (c.Says("very back") ? c.Lag(c.after, c.marks[0]) >= 0
                                  : c.Lag(c.after, c.marks[0]) == c.NumberOf("row"));
    case kEdge:
      return c.Aside(c.move.to()) > std::max(4, c.Aside(c.move.from()));
    case kRetreat:
      return gain < 0 && c.NumberOf("row") == -gain;
    case kSlow:
      return IsTrueSlowness(c, judgement);
    default:
      return false;
  }
}

class Truth : public testing::Test {
 protected:
  void CheckReasons(const Position& position, const Judgement& judgement,
                    const std::vector<Reason>& reasons) {
    std::set<ReasonTag> tags;
    for (const Reason& reason : reasons) {
      const Claim claim(position, judgement, reason);
      const auto is_true = KindOf(reason.tag).is_warning ? IsTrueFault : IsTrueMerit;
      EXPECT_TRUE(is_true(reason.tag, claim, judgement))
          << Describe(position) << ", " << MoveText(claim.move) << ": " << reason.sentence;
      EXPECT_TRUE(tags.insert(reason.tag).second) << "twice: " << KindOf(reason.tag).name;
      EXPECT_EQ(reason.sentence.find('.'), reason.sentence.size() - 1) << reason.sentence;
      seen.insert(reason.tag);
    }
  }

  void Check(const Position& position, Move move) {
    const auto [judgement, reasons, better_reasons] = Explain(judge, position, move);
    const bool is_best = judgement.verdict == Verdict::kBest;
    EXPECT_EQ(judgement.played.move(), move);
    EXPECT_TRUE(is_best ? judgement.loss == 0 : judgement.loss > 0) << Describe(position);
    EXPECT_EQ(judgement.best.move() == move, is_best);
    EXPECT_LE(judgement.played.line.chances.win[position.turn()],
              judgement.best.line.chances.win[position.turn()]);
    EXPECT_THAT(reasons.size(), testing::AnyOf(1U, 2U, 3U));
    EXPECT_EQ(better_reasons.empty(), is_best);
    EXPECT_EQ(KindOf(reasons.at(0).tag).is_warning, judgement.verdict > Verdict::kGood);
    CheckReasons(position, judgement, reasons);
    CheckReasons(position, {judgement.best, judgement.best}, better_reasons);
    // What was left unsaid might have been said.
    CheckReasons(position, judgement, MeritsOf(position, judgement.played));
    CheckReasons(position, judgement, FaultsOf(position, judgement));
  }

  // The engine's moves, with a random one now and then. Checks every `stride`th, and all near the
  // end.
  void CheckGame(const Rules& rules, std::uint64_t seed, int stride) {
    Random random(seed);
    for (Position position(rules); !position.IsOver();) {
      const std::vector<Move> moves = LegalMoves(position);
      const Move stray = moves[random.Below(moves.size())];
      const Move own = *player.Search(position, {.nodes = 100}).best();
      if (random.Below(stride) == 0 || position.LeadersStepsLeft() < 5 ||
          position.PliesLeft() < 4) {
        Check(position, random.Below(2) == 0 ? stray : own);
      }
      position.Play(random.Below(10) == 0 ? stray : own);
    }
  }

  Player player;
  Judge judge{SmallEffort(3000)};
  std::set<ReasonTag> seen;
};

TEST_F(Truth, HoldsForEveryTagAtEveryPlayerCount) {
  for (const int players : kPlayerCounts) {
    for (int seed = 1; seed <= 12 / players; ++seed)
      CheckGame({.players = players, .round_limit = 80}, seed, 2);
  }
  CheckGame({.players = 4, .round_limit = 80, .teams = Teams::kOpposite}, 1, 4);
  for (const Position& rare :
       {OneFromHome(), RivalAboutToWin(),
        At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12")}) {
    for (const Move move : LegalMoves(rare)) Check(rare, move);
  }
  for (std::size_t tag = 0; tag < kReasonKinds.size(); ++tag) {
    EXPECT_TRUE(seen.contains(static_cast<ReasonTag>(tag))) << kReasonKinds[tag].name;
  }
}

TEST_F(Truth, HoldsToTheEndWithTeamsAndPlayingOn) {
  for (const Rules& rules :
       {Rules{.play_on = PlayOn::kRound},
        {.players = 3, .play_on = PlayOn::kRound},
        {.players = 4, .play_on = PlayOn::kPlaces},
        {.players = 6, .teams = Teams::kAlternate},
        {.players = 6, .teams = Teams::kOpposite, .play_on = PlayOn::kPlaces}}) {
    CheckGame(rules, 1, 10);
  }
  const Position tight = At(kPartnerInTheTip, {.players = 4, .teams = Teams::kOpposite});
  EXPECT_THAT(Explain(judge, tight, MoveIn(tight, "m8n4")).reasons.at(0).sentence,
              testing::HasSubstr("shuts"));
  Check(tight, MoveIn(tight, "m8n4"));
  EXPECT_THAT(seen, testing::IsSupersetOf({ReasonTag::kPartner, ReasonTag::kHinders}));
}

TEST_F(Truth, HoldsUnderEveryHouseRuleAndAtTheRoundLimit) {
  std::uint64_t seed = 0;
  for (Rules rules : MixedRuleSets()) {
    rules.round_limit = ++seed % 13 == 0 ? 60 : 10;
    if (!rules.ends_at_first_finish() && seed % 3 != 0) continue;
    CheckGame(rules, seed, 10 * rules.players);
  }
  EXPECT_GE(seen.size(), 20U);
}

}  // namespace
}  // namespace starhop::coach
