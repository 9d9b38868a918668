// The rules Teams and PlayOn, and their text.
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"
#include "tests/support/endgames.h"
#include "tests/support/files.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

constexpr Rules kPlaces{.play_on = PlayOn::kPlaces};

Position Played(Position position, std::initializer_list<const char*> moves) {
  for (const char* move : moves) position.Play(MoveIn(position, move));
  return position;
}

std::string PlacesOf(const Position& position) {
  return PlacesText(position.places(), position.players());
}

TEST(Teams, MustFitThePlayers) {
  for (const int players : kPlayerCounts) {
    EXPECT_EQ(CheckRules({.players = players, .teams = Teams::kOpposite}).ok(), players >= 4);
    EXPECT_EQ(CheckRules({.players = players, .teams = Teams::kAlternate}).ok(), players == 6);
  }
  EXPECT_THAT(
      ParseFen(kThreeEndgame.fen, {.players = 4, .teams = Teams::kOpposite}).status().ToString(),
      HasSubstr("Teams"));
}

TEST(Teams, APartnersMarbleDoesNotHelpToFillATarget) {
  const char* fen =
      "C/AA/AAA/AAA1/7A1B1BB/9BBB/8BBB/3D5B/3DA4/1D1D6/D5C4/DDD3C5/DD5C5/CCC1/2C/CC/1 A 38";
  EXPECT_EQ(ResultText(Played(At(fen), {"m8n4"}).outcome()), "p1win");
  EXPECT_FALSE(Played(At(fen, {.players = 4, .teams = Teams::kOpposite}), {"m8n4"}).HasFinished(0));
}

TEST(PlayOn, AFinishedSeatOnlyPassesAndStaysFinished) {
  const Position start =
      At("B/AA/AAA/AAA1/7A5/12/11/10/4A4/C1C6B/CC1C3B1BB/C2C4BBBB/CCC7B2/4/3/2/1 A 39", kPlaces);
  const Position finished = Played(start, {"m8n4"});
  EXPECT_THAT(FenOf(finished), EndsWith(" B 39 A"));
  EXPECT_EQ(PlacesOf(finished), "1 0 0");

  const Position emptied =
      At("1/AA/AAA/AAAA/7B5/12/11/10/4A4/C1C6B/CC1C3B1BB/C2C4BBBB/CCC7B2/4/3/2/1 A 41 A", kPlaces);
  EXPECT_THAT(LegalMoves(emptied), testing::ElementsAre(Move::Pass()));
  EXPECT_THAT(ParseMove(emptied, "i5j5").status().ToString(), HasSubstr("has finished"));
}

TEST(PlayOn, ASecondFinishInTheLastRoundDraws) {
  const Position start = At("A/AA/AAA/AAA1/7A5/12/11/10/9/10/11/12/4B8/1BBB/BBB/BB/B A 31",
                            {.play_on = PlayOn::kRound});
  EXPECT_EQ(PlacesOf(Played(start, {"m8n4"})), "1 0");
  EXPECT_EQ(ResultText(Played(start, {"m8n4", "e5d1"}).outcome()), "draw");
  EXPECT_EQ(PlacesOf(Played(start, {"m8n4", "e5e6"})), "1 2");
}

TEST(Fen, ABadListOfFinishedSeatsIsNamed) {
  const auto fault = [](const char* seats, const Rules& rules = kPlaces) {
    return ParseFen(std::string(kThreeEndgame.fen) + " " + seats, rules).status().ToString();
  };
  EXPECT_EQ(fault("cb"), "OK");
  EXPECT_THAT(fault("D"), HasSubstr("D is listed as finished; expected seats from A to C"));
  EXPECT_THAT(fault("BB"), HasSubstr("twice"));
  EXPECT_THAT(fault("B", {}), HasSubstr("needs Teams or PlayOn"));
  EXPECT_THAT(fault("B 7"), HasSubstr("follows the round"));
}

std::string VersionTwo() { return Contents(STARHOP_TEST_DATA "/record-v2.pgn"); }

TEST(Pgn, AVersion2RecordOpensWhole) {
  const GameRecord game = ParsePgn(VersionTwo()).value().at(0);
  EXPECT_EQ(game.start.rules(),
            (Rules{.players = 6, .teams = Teams::kOpposite, .play_on = PlayOn::kPlaces}));
  EXPECT_EQ(game.result.places, game.FinalPosition().places());
  EXPECT_EQ(PgnOf(game), VersionTwo());
}

TEST(Pgn, PlacesMustAgreeWithTheGameUnlessTheyWereAdjudicated) {
  const auto with = [](const char* places, const char* termination = "normal") {
    return ParsePgn(absl::StrReplaceAll(VersionTwo(),
                                        {{"2 1 3 2 1 3", places}, {"normal", termination}}))
        .status()
        .ToString();
  };
  EXPECT_THAT(with("1 2 3"), HasSubstr("for each seat"));
  EXPECT_THAT(with("3 1 2 3 1 2"), HasSubstr("but the moves give"));
  EXPECT_EQ(with("3 1 2 3 1 2", "adjudication"), "OK");
}

TEST(Pgn, ATeamsTagOfVersion1IsOnlyText) {
  const GameRecord game =
      ParsePgn("[FormatVersion \"1\"][Teams \"North v South\"]\n1. c1-e5 *").value().at(0);
  EXPECT_EQ(game.start.rules(), Rules{});
  EXPECT_THAT(PgnOf(game),
              testing::AllOf(HasSubstr("North v South"), HasSubstr("FormatVersion \"1\"")));
}

TEST(Results, ByPlaceGiveTheShareOfRivalsBeaten) {
  const Rules rules{.players = 4, .play_on = PlayOn::kPlaces};
  const GameResult result{GameResult::Kind::kWin, 2, {2, 4, 1, 2}};
  std::vector<int> parts(4);
  for (Seat seat = 0; seat < 4; ++seat) parts[seat] = result.PartsFor(seat, rules);
  EXPECT_THAT(parts, testing::ElementsAre(30, 0, 60, 30));
}

}  // namespace
}  // namespace starhop
