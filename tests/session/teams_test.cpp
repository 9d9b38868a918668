// Teams, playing on, and one person in several seats.
#include "engine/pgn_writer.h"
#include "gui/session/model/saved_game.h"
#include "gui/session/model/state_json.h"
#include "tests/session/fake_host.h"
#include "tests/support/endgames.h"

namespace starhop::gui {
namespace {

using TeamGame = FakeHost;

// `seats` has a person's initial, or a dot for a bot, for each seat.
Json Terms(const Endgame& endgame, const Json& rules, absl::string_view seats) {
  Json body = {{"fen", endgame.fen}, {"rules", rules}};
  for (const char seat : seats) {
    body["seats"].push_back(seat == '.' ? Json{{"kind", "engine"}}
                                        : Json{{"kind", "person"}, {"name", std::string(1, seat)}});
  }
  return body;
}

Json ForPlaces() { return {{"PlayOn", "places"}}; }
Json InPairs() { return {{"Teams", "opposite"}}; }

// As a game that is saved to a file and loaded again has it, which must be the same.
Json ResultJsonOf(const Game& game) {
  const Game loaded = ParseImport(PgnOf(RecordToExport(game)), 1).value().game;
  Json result = StateJson(game, {}, 0)["result"];
  EXPECT_EQ(StateJson(loaded, {}, 0)["result"], result);
  return result;
}

// The move that brings the mover's marbles closest to the empty holes of its target.
Move StraightHome(const Position& position) {
  return std::ranges::min(LegalMoves(position), {}, [&](Move move) {
    const Position next = position.After(move);
    const HoleSet& target = position.map(position.turn()).target;
    int steps = 0;
    for (const Hole marble : next.marbles(position.turn())) {
      for (const Hole hole : kHoles) {
        if (target.Has(hole) && next.IsEmpty(hole) && !target.Has(marble))
          steps += StepsBetween(PlaceOf(marble), PlaceOf(hole));
      }
    }
    return steps;
  });
}

TEST(Side, IsOutWhenOneOfItsSeatsIs) {
  Game pairs = Local(Terms(kFourEndgame, InPairs(), "wxyz").dump());
  EXPECT_TRUE(Do(pairs, R"({"type": "resign", "seat": 2})").ok());
  EXPECT_EQ(ResultJsonOf(pairs)["text"], "y resigns. x and z win.");
  EXPECT_EQ(ResultJsonOf(pairs)["places"], Json::array({2, 1, 2, 1}));
  EXPECT_TRUE(Do(pairs, R"({"type": "undo"})").ok());
  EXPECT_EQ(pairs.phase(), Phase::kPlaying);

  Game three = Local(Terms(kSixEndgame, InPairs(), "xyzxyz").dump());
  three.Retire(4, Cause::kTime);
  EXPECT_TRUE(three.PlayerAt(1).is_engine());
  EXPECT_EQ(Do(three, R"({"type": "resign", "seat": 1})").code(),
            absl::StatusCode::kPermissionDenied);
  three.Retire(3, Cause::kResignation);
  EXPECT_EQ(ResultJsonOf(three)["text"], "x (D) resigns. z (C) wins.");
  EXPECT_EQ(ResultJsonOf(three)["places"], Json::array({2, 3, 1, 2, 3, 1}));
}

TEST(Side, OfBotsSharesTheWinOnceNoPersonIsLeft) {
  Game game = Local(Terms(kSixEndgame, InPairs(), "...x..").dump());
  EXPECT_TRUE(Do(game, R"({"type": "resign"})").ok());
  EXPECT_EQ(ResultJsonOf(game)["pgn"], "p1forfeit");
  EXPECT_EQ(ResultJsonOf(game)["places"], Json::array({3, 1, 1, 3, 1, 1}));
}

TEST(Places, OnceWonAreKeptHoweverTheGameEnds) {
  Game game = Local(Terms(kFourEndgame, ForPlaces(), "wxyz").dump());
  EXPECT_TRUE(DoMove(game, kFourEndgame.finish).ok());
  EXPECT_EQ(Do(game, R"({"type": "resign", "seat": 0})").code(),
            absl::StatusCode::kPermissionDenied);
  EXPECT_TRUE(Do(game, R"({"type": "resign", "seat": 1})").ok());
  EXPECT_EQ(game.phase(), Phase::kPlaying);

  Game ended = game;
  EXPECT_TRUE(Do(ended, R"({"type": "end"})").ok());
  const bool c_leads = game.position().Distance(2) < game.position().Distance(3);
  EXPECT_EQ(ResultJsonOf(ended)["places"], Json::array({1, 4, 3 - c_leads, 2 + c_leads}));
  EXPECT_EQ(ResultIn(ended), "The game was ended early. w wins by finishing first.");

  EXPECT_TRUE(Do(game, R"({"type": "resign", "seat": 2})").ok());
  EXPECT_EQ(ResultJsonOf(game)["places"], Json::array({1, 4, 3, 2}));
}

TEST(Places, PutASeatThatResignedLastThoughItsBotFinishes) {
  Game game = Local(Terms(kFourEndgame, ForPlaces(), "wxyz").dump());
  EXPECT_TRUE(DoMove(game, kFourEndgame.finish).ok());
  game.Retire(1, Cause::kResignation);
  while (!game.ending()) game.Play({.move = StraightHome(game.position())});
  ASSERT_EQ(game.position().places()[1], 2);
  EXPECT_EQ(ResultJsonOf(game)["places"], Json::array({1, 4, 2, 3}));
}

TEST(Places, GoByDistanceAtTheRoundLimit) {
  Game game = Local(Terms(kThreeEndgame, {{"PlayOn", "places"}, {"RoundLimit", 39}}, "xyz").dump());
  EXPECT_TRUE(DoMove(game, kThreeEndgame.finish).ok());
  Advance(game, 2);
  EXPECT_EQ(ResultJsonOf(game)["text"],
            "The limit of 39 rounds is reached. x wins by finishing first.");
}

TEST(LastRound, IsPlayedOutThoughSomebodyResignsInIt) {
  Game game = Local(Terms(kThreeEndgame, {{"PlayOn", "round"}}, "xyz").dump());
  EXPECT_TRUE(DoMove(game, kThreeEndgame.finish).ok());
  EXPECT_THAT(Text(StateJson(game, {}, 0)["warning"]), HasSubstr("the last round"));
  game.Retire(1, Cause::kResignation);
  EXPECT_EQ(game.phase(), Phase::kPlaying);
  Advance(game, 2);
  EXPECT_EQ(ResultJsonOf(game)["text"], "x wins by filling the target.");
}

TEST(FinishedSeat, PassesUnaskedWithItsClockStoppedUntilUndo) {
  Json body = Terms(kFourEndgame, ForPlaces(), "x...");
  body["clock"] = {{"base", 9000}, {"increment", 1000}};
  Game game = Local(body.dump());
  EXPECT_TRUE(DoMove(game, kFourEndgame.finish).ok());
  Advance(game, 6);
  EXPECT_EQ(game.ply, 9);
  EXPECT_EQ(game.TimeLeft(0), Milliseconds(9000));
  Json moves = StateJson(game, {}, 0)["moves"];
  EXPECT_EQ(moves[0]["finishes"], 0);
  EXPECT_EQ(moves[4]["idle"], true);
  EXPECT_EQ(moves[4]["text"], "x passes, having finished.");
  EXPECT_TRUE(Do(game, R"({"type": "undo"})").ok());
  EXPECT_EQ(game.ply, 0);
}

TEST_F(TeamGame, BotsPlayTheRestOutOnlyWhenNoPersonIsLeft) {
  Tab ann(*this, NewGame(Terms(kFourEndgame, ForPlaces(), "x...").dump()));
  EXPECT_EQ(ann.Ask("play_out")["error"], "a person is still playing");
  EXPECT_EQ(ann.Play(kFourEndgame.finish), "ok");
  EXPECT_EQ(ann.state["only_bots"], "playing");
  EXPECT_EQ(engines.last_move_request.longest, Milliseconds(1000));
  EXPECT_EQ(ann.Try("play_out"), "ok");
  EXPECT_EQ(engines.last_move_request.longest, Milliseconds(5));

  EXPECT_EQ(ann.Try("undo"), "ok");
  EXPECT_EQ(ann.Play(kFourEndgame.finish), "ok");
  EXPECT_EQ(ann.state["only_bots"], "playing");
}

// Ann holds A and C, and Bob holds B and D.
struct TwoEach {
  explicit TwoEach(const Host& host)
      : id(Text(host.NewRoom(R"({"players": 4, "rules": {"Teams": "opposite"}})", "")["id"])),
        ann(host, id) {
    ann.Sit("Ann");
    bob.emplace(host, id);
    bobs_secret = bob->Sit("Bob");
    EXPECT_EQ(ann.Try("sit", {{"name", "Ann"}, {"seat", 2}, {"also", true}}), "ok");
    EXPECT_EQ(bob->Try("sit", {{"name", "Bob"}, {"seat", 3}, {"also", true}}), "ok");
  }

  std::string id, bobs_secret;
  Tab ann;
  std::optional<Tab> bob;
};

TEST_F(TeamGame, OnePersonHoldsSeveralSeatsOnlyOnOneSide) {
  TwoEach room(*this);
  EXPECT_EQ(room.bob->Try("stand", {{"seat", 0}}), "forbidden");
  EXPECT_EQ(room.bob->Try("stand", {{"seat", 1}}), "ok");
  EXPECT_EQ(room.bob->you["seats"], Json::array({3}));
  EXPECT_THAT(Text(room.ann.Ask("sit", {{"name", "Ann"}, {"seat", 1}, {"also", true}})["error"]),
              HasSubstr("only if they are partners"));
  EXPECT_EQ(room.ann.Try("sit", {{"name", "Anna"}}), "ok");
  EXPECT_EQ(room.ann.state["players"][2]["name"], "Anna");
  EXPECT_EQ(room.ann.Try("sit", {{"name", "Anna"}, {"seat", 1}}), "ok");
  EXPECT_EQ(room.ann.you["seats"], Json::array({1}));
  EXPECT_EQ(room.ann.you["host"], true);
}

TEST_F(TeamGame, OnePersonAnswersOnceForAllTheirSeats) {
  TwoEach room(*this);
  Tab &ann = room.ann, &bob = *room.bob;
  EXPECT_EQ(ann.Try("start"), "ok");
  for (Tab* mover : {&ann, &bob, &ann}) EXPECT_EQ(mover->PlayAny(), "ok");
  EXPECT_EQ(ann.PlayAny(), "forbidden");
  EXPECT_EQ(ann.Try("takeback"), "ok");
  EXPECT_EQ(bob.state["offer"]["waiting"], Json::array({1}));
  EXPECT_EQ(bob.Try("answer", {{"accept", true}}), "ok");
  EXPECT_EQ(bob.state["ply"], 2);

  EXPECT_EQ(bob.Try("resign"), "ok");
  for (Tab* tab : {&ann, &bob}) EXPECT_EQ(tab->Try("rematch"), "ok");
  const Tab next(*this, Text(bob.state["rematch"]), {{"secret", room.bobs_secret}});
  EXPECT_EQ(next.you["seats"], Json::array({0, 2}));
}

TEST_F(TeamGame, AStandInOrANewLinkCoversAllOfAPersonsSeats) {
  TwoEach room(*this);
  Tab& ann = room.ann;
  EXPECT_EQ(ann.Try("start"), "ok");
  EXPECT_EQ(ann.state["players"][3]["away"], false);
  room.bob.reset();
  EXPECT_EQ(ann.Try("seat", {{"seat", 3}, {"player", {{"kind", "engine"}}}}), "ok");
  EXPECT_EQ(ann.state["players"][1]["stand_in"], true);
  const Json secret = ann.Ask("reissue", {{"seat", 3}})["secret"];

  Restart();
  EXPECT_EQ(Tab(*this, room.id, {{"secret", room.bobs_secret}}).you["seats"].size(), 0);
  Tab bob(*this, room.id, {{"secret", secret}});
  EXPECT_EQ(bob.you["seats"], Json::array({1, 3}));
  EXPECT_EQ(bob.Try("reclaim"), "ok");
  EXPECT_EQ(bob.state["players"][3]["stand_in"], false);
}

}  // namespace
}  // namespace starhop::gui
