#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/names.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/referee.h"
#include "gui/session/model/saved_game.h"
#include "gui/session/model/state_json.h"
#include "gui/session/model/words.h"
#include "tests/session/fake_host.h"
#include "tests/session/local_games.h"
#include "tests/support/games.h"

namespace starhop::gui {
namespace {

TEST(GameModel, SaysWhyAMoveIsRefused) {
  Game game = LocalFrom(kWinInOne);
  const Game before = game;
  EXPECT_EQ(DoMove(game, "n1m5"),
            absl::FailedPreconditionError("a marble that has reached its target can't leave it"));
  EXPECT_TRUE(absl::IsInvalidArgument(DoMove(game, "z9z8")));
  EXPECT_TRUE(game == before);
}

TEST(GameModel, AnnouncesEachKindOfEnd) {
  Game game = LocalFrom(kWinInOne);
  EXPECT_TRUE(DoMove(game, "m6n2").ok());
  EXPECT_THAT(ResultIn(game), HasSubstr("Player A wins: the target is full, and a rival's marble"));
  EXPECT_EQ(DoMove(game, "e7e6").message(), "the game is over");
  EXPECT_EQ(ResultIn(LocalFrom("1/BB/BAB/AAAA/4AAAAA4/12/11/10/9/10/11/12/13/4/BBB/BB/B A 201")),
            "The limit of 200 rounds is reached. Player A wins with the least distance to go.");
  game = Local(R"({"players": 2, "rules": {"RoundLimit": 1}})");
  EXPECT_THAT(Text(StateJson(game, {}, 0)["warning"]), HasSubstr("ends after round 1"));
  EXPECT_TRUE(DoMove(game, "d1e5").ok() && DoMove(game, "n1m5").ok());
  EXPECT_THAT(ResultIn(game), HasSubstr("It is a draw"));
}

TEST(GameModel, PlaysAForcedPassAndSaysSo) {
  const Game game =
      LocalFrom("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12");
  Json state = StateJson(game, {}, 0);
  EXPECT_EQ(state["turn"], 1);
  EXPECT_EQ(state["moves"][0]["route"], "0000");
  EXPECT_EQ(state["moves"][0]["text"], "Player A passes, having no legal move.");
}

TEST(GameModel, EndsAGameWithNoRoundLimitAtTheLimitOfMoves) {
  Game game = Local(R"({"players": 2, "rules": {"RoundLimit": 0}})");
  const std::array shuffle = {"d1e5", "n1m5", "e5d1", "m5n1"};
  for (Position position = game.line.start; game.ply < kMostPlies - 1; ++game.ply) {
    game.line.moves.push_back({.move = MoveIn(position, shuffle[game.ply % 4])});
    position.Play(game.line.moves.back().move);
  }
  EXPECT_TRUE(DoMove(game, "m5n1").ok());
  EXPECT_THAT(ResultIn(game), HasSubstr("The limit of 6000 moves"));
}

TEST(GameModel, UndoAndRedoStopAtPeoplesTurns) {
  Game game = Local(R"({"seats": [{"kind": "person"}, {"kind": "engine"}, {"kind": "engine"}]})");
  EXPECT_EQ(Do(game, R"({"type": "undo"})").message(), "there is no move to undo");
  Advance(game, 6);
  const Position end = game.position();
  for (const auto& [type, ply] : {std::pair("undo", 3), {"undo", 0}, {"redo", 3}, {"redo", 6}}) {
    EXPECT_TRUE(Do(game, Json{{"type", type}}.dump()).ok());
    EXPECT_EQ(game.ply, ply);
  }
  EXPECT_EQ(game.position(), end);
  EXPECT_TRUE(Do(game, R"({"type": "undo", "ply": 0})").ok());
  EXPECT_TRUE(DoMove(game, "c1e5").ok());
  EXPECT_EQ(Do(game, R"({"type": "redo"})").message(), "there is no move to redo");
}

TEST(GameModel, WithThreePlayersABotPlaysOnForWhoeverResigns) {
  Game game = Local(R"({"players": 3})");
  EXPECT_TRUE(Do(game, R"({"type": "resign"})").ok());
  EXPECT_EQ(game.phase(), Phase::kPlaying);
  EXPECT_TRUE(game.PlayerAt(0) == Player::Bot(kEasy.level));
  EXPECT_TRUE(absl::IsPermissionDenied(DoMove(game, "c1e5")));
  EXPECT_TRUE(Do(game, R"({"type": "resign", "seat": 2})").ok());
  EXPECT_EQ(game.ending()->result, (GameResult{GameResult::Kind::kWin, 1}));
  EXPECT_TRUE(Do(game, R"({"type": "undo"})").ok());
  EXPECT_TRUE(DoMove(game, "c1e5").ok());
}

TEST(GameModel, EndsWhenTheLastPersonResigns) {
  Game game = Local(
      R"({"seats": [{"kind": "engine"}, {"kind": "person", "name": "You"}, {"kind": "engine"}]})");
  EXPECT_TRUE(absl::IsPermissionDenied(Do(game, R"({"type": "resign", "seat": 0})")));
  EXPECT_TRUE(Do(game, R"({"type": "resign"})").ok());
  EXPECT_EQ(ResultIn(game), "You resign. The bots share the win.");
  EXPECT_THAT(PgnOf(RecordToExport(game)), HasSubstr("[Result \"p2forfeit\"]"));
}

TEST(GameModel, ClocksStartAfterTheFirstRoundAndFollowUndo) {
  Game game = Local(R"({"players": 2, "clock": {"base": 10000, "increment": 100}})");
  Advance(game, 5, 1000);
  game.spent = Milliseconds(50);
  EXPECT_EQ(game.TimeLeft(0).count(), 8200);
  EXPECT_EQ(game.TimeLeft(1).count(), 9050);
  game.GoTo(2);
  EXPECT_EQ(game.TimeLeft(0).count(), 10000);
  EXPECT_EQ(game.TimeLeft(1).count(), 10000);
}

TEST(GameModel, AViewHasTheRoutesAndProgress) {
  Json view = ViewJson(ParsePositionQuery(R"({"players": 3, "moves": ["c1-e5"]})").value());
  EXPECT_EQ(view["steps"].size() + view["jumps"].size(), 14);
  EXPECT_EQ(view["seats"][0]["steps_left"], 118);
  EXPECT_EQ(view["seats"][0]["progress"], 0.017);
  EXPECT_EQ(view["seats"][1]["point"], 2);
  EXPECT_EQ(view["seats"][0]["target"].back(), "q1");
  Json query = {{"turn", 1}};
  for (Json& seat : view["seats"]) query["marbles"].push_back(seat["marbles"]);
  EXPECT_EQ(view["fen"], FenOf(ParsePositionQuery(query.dump()).value()));
  query["marbles"][2].erase(0);
  EXPECT_THAT(ParsePositionQuery(query.dump()).status().ToString(), HasSubstr("C has 9 marbles"));
}

TEST(GameModel, NamesStayTextThroughPgn) {
  const std::string name = "\"] [Result \"1-0\"] <b>Zo\u00EB\\";
  Game game = Local(
      Json{{"seats", {{{"kind", "person"}, {"name", " " + name + "\r\n"}}, {{"kind", "person"}}}}}
          .dump());
  Advance(game, 3);
  const Game loaded = ParseImport(PgnOf(RecordToExport(game)), 1).value().game;
  EXPECT_EQ(loaded.seats[0].player.name, name);
  EXPECT_EQ(loaded.position(), game.position());
  EXPECT_EQ(loaded.phase(), Phase::kPlaying);
  EXPECT_EQ(ShortName(std::string(31, 'a') + " b"), std::string(31, 'a'));
}

TEST(Names, MustShowAsSomething) {
  for (const std::string blank :
       {"\u00A0", "\u3000\u2003", "\u200B", "\u200D", "\uFEFF", "\u00AD", "\u2060", "\u3164",
        "\u2800", "\uFE0F", " \u0301", "\u0085", "\u200E", "\U000E0041"}) {
    EXPECT_EQ(
        ParseMessage(Json{{"type", "sit"}, {"name", blank}}.dump()).request.status().message(),
        "a name is needed to take a seat");
  }
  EXPECT_EQ(CleanName("\u00A0Ann\u2028\u00A0L\u200Bee\u3000"), "Ann Lee");
  EXPECT_EQ(CleanName("a\xE2\x80\xAE\tb"), "a b");
  for (const char* whole : {"Zoe\u0308", "\U0001F469\u200D\U0001F52C", "\u2764\uFE0F",
                            "\u674E \u660E", "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627"}) {
    EXPECT_EQ(CleanName(whole), whole);
  }
}

TEST(GameModel, LoadsAFenOrOneGameOfAFile) {
  EXPECT_EQ(
      FenOf(ParseImport(std::string("\xEF\xBB\xBF\r\n") + kWinInOne + "\r\n", 1)->game.position()),
      kWinInOne);
  const std::string two =
      "[White \"Ann\"]\r\n\r\n1. c1-e5 *\r\n\r\n[White \"Bob\"]\r\n\r\n1. d1-e5 n1-m5 0-1\r\n";
  const Import second = ParseImport(two, 2).value();
  EXPECT_EQ(second.games, 2);
  EXPECT_EQ(ResultIn(second.game), "Player B wins.");
  EXPECT_EQ(NameAt(second.game, 0), "Bob");
  EXPECT_EQ(ParseImport(two, 3).status().message(), "there is no game 3; the file has 2");
  EXPECT_THAT(ParseImport("1. c1-e9", 1).status().ToString(), HasSubstr("line 1"));
}

TEST(Messages, NameTheFaultAndKeepTheId) {
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {R"({"id": 7})", "type is missing"},
           {R"({"id": 7, "type": "fly"})", "type cannot be 'fly'"},
           {R"({"id": 7, "type": "move", "move": "c1e5"})", "serial is missing"},
           {R"({"id": 7, "type": "move", "serial": 1, "move": 5})", "move must be a string"},
           {R"({"id": 7, "type": "view", "ply": 1e300})", "ply must be a whole number"},
           {R"({"id": 7, "type": "view", "ply": 0.5})", "ply must be a whole number"},
           {R"({"id": 7, "type": "sit", "name": " \t"})", "a name is needed"},
           {R"({"id": 7, "type": "sit", "name": ")" + std::string(33, 'x') + "\"}",
            "32 characters"},
           {R"({"id": 7, "type": "seat", "seat": 0, "player": []})", "player must be an object"}}) {
    const Message message = ParseMessage(text);
    EXPECT_EQ(message.id, 7);
    EXPECT_THAT(message.request.status().ToString(), HasSubstr(fault));
  }
  for (const std::string& text :
       {std::string(), std::string("\xFF"), std::string(4000, '['), std::string("1e999")}) {
    EXPECT_EQ(ParseMessage(text).request.status().message(), "the message is not valid JSON");
  }
}

Request RandomRequest(const Game& game, Random& random) {
  using enum Request::Type;
  const int first = static_cast<int>(kMove);
  Request request{
      .type = static_cast<Request::Type>(first + random.Below(Request::kTypeNames.size() - first))};
  if (random.Below(2) == 0 ||
      ((request.type == kResign || request.type == kEnd) && random.Below(4) != 0)) {
    request.type = kMove;
  }
  const std::vector<Move> moves = LegalMoves(game.position());
  request.move = moves.empty() ? "0000" : MoveText(moves[random.Below(moves.size())]);
  if (request.type == kSeat || request.type == kReissue || random.Below(3) == 0)
    request.seat = random.Below(4);
  if (random.Below(3) == 0) request.ply = random.Below(game.ply + 3);
  request.yes = random.Below(4) != 0;
  request.name = "Ann";
  request.player = std::array{Player{}, Player::Person("Bob"), Player::Bot(5)}[random.Below(3)];
  return request;
}

TEST(GameModel, AnyRequestsLeaveAGameThatCanBeStoredAndExported) {
  int played = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    Game game = ParseNewGame(R"({"players": 3, "clock": {"base": 900}})", seed % 2 == 0).value();
    std::array<Caller, 4> callers = {{{.has_host_secret = true}}};
    for (int step = 0; step < 600; ++step) {
      const Game before = game;
      const Request request = RandomRequest(game, random);
      if (!Apply(game, callers[random.Below(4)], {}, request, NextSecret).ok()) {
        ASSERT_TRUE(game == before) << "seed " << seed << ", step " << step;
        continue;
      }
      if (game.phase() == Phase::kPlaying && game.PlayerAt(game.turn()).is_engine()) {
        Advance(game, 1);
      }
      played += game.room && request.type == Request::Type::kMove;
      const GameRow row = RowFor(game);
      const GameRow again = RowFor(GameFrom(row).value());
      ASSERT_EQ(row.setting + row.line, again.setting + again.line);
      ASSERT_EQ(ParsePgn(PgnOf(RecordToExport(game)))->front().FinalPosition(), game.position());
    }
  }
  EXPECT_GT(played, 20);
}

}  // namespace
}  // namespace starhop::gui
