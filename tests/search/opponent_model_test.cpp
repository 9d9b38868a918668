#include "search/opponent_model.h"

#include <algorithm>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "search/eval/network_library.h"
#include "search/player.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::Each;
using testing::ElementsAre;

Move FavouriteOf(const Evaluation& evaluation, const Position& position) {
  return std::ranges::max(LegalMoves(position), {}, [&](Move move) {
    return Evaluator(evaluation, position.After(move)).Leads()[position.turn()];
  });
}

class Modelling : public testing::Test {
 protected:
  // Every position of `rounds` more rounds, in which each seat plays its favourite moves.
  static std::vector<Position> GameOf(const std::vector<const Evaluation*>& seats, int rounds,
                                      const Position& from) {
    std::vector<Position> game = {from};
    for (int ply = 0; ply < rounds * from.players(); ++ply) {
      const Position& last = game.back();
      game.push_back(last.After(FavouriteOf(*seats[last.turn()], last)));
    }
    return game;
  }

  // The network that each seat is taken to play by, once the model has seen `position`.
  std::vector<const Network*> Update(const Position& position) {
    const SeatEvaluations chosen = model.Update(position);
    std::vector<const Network*> networks(position.players());
    for (Seat seat = 0; seat < position.players(); ++seat) networks[seat] = chosen[seat]->network();
    return networks;
  }

  // The model sees every `step`th position.
  std::vector<const Network*> Follow(const std::vector<Position>& game, std::size_t step = 4) {
    std::vector<const Network*> networks;
    for (std::size_t ply = 0; ply < game.size(); ply += step) networks = Update(game[ply]);
    return networks;
  }

  std::vector<Position> AmongClassicalRivals(int rounds) const {
    return GameOf({&own, &classical, &classical, &classical}, rounds, start);
  }

  Position start = RandomGame({.players = 4}, 1, 8).back();
  Parameters parameters = ParameterSets().For(4);
  Evaluation own{start, parameters, NetworkLibrary().Strongest(start.rules(), EvalKind::kAuto)};
  Evaluation level{start, parameters, NetworkLibrary().ForLevels(start.rules(), EvalKind::kAuto)};
  Evaluation classical{start, parameters};
  OpponentModel model{start, own, level.network()};
};

TEST_F(Modelling, TellsTheRivalsAtAMixedTableApart) {
  EXPECT_THAT(Update(start), Each(own.network()));
  EXPECT_THAT(Follow(GameOf({&own, &classical, &level, &own}, 16, start)),
              ElementsAre(own.network(), nullptr, level.network(), own.network()));
}

TEST_F(Modelling, FollowsASeatThatChangesHands) {
  const std::vector<Position> first = AmongClassicalRivals(4);
  EXPECT_THAT(Follow(first), ElementsAre(own.network(), nullptr, nullptr, nullptr));
  std::vector<Position> rest = GameOf({&own, &own, &own, &own}, 20, first.back());
  EXPECT_THAT(Follow(rest), Each(own.network()));
}

TEST_F(Modelling, LeavesOutTheSeatsThatTheEngineSearchesFor) {
  const std::vector<Position> game = AmongClassicalRivals(8);
  EXPECT_THAT(Follow(game, 2), ElementsAre(own.network(), nullptr, own.network(), nullptr));
  EXPECT_THAT(Follow(game, 1), Each(own.network()));
}

TEST_F(Modelling, LearnsNothingFromMovesThatWereTakenBackOrOnlyPonderedOn) {
  const std::vector<Position> game = AmongClassicalRivals(8);
  const std::vector<const Network*> known = Follow(game);
  ASSERT_EQ(known[1], nullptr);
  ASSERT_EQ(Follow(GameOf({&own, &level, &level, &level}, 20, game.back()))[1], level.network());
  EXPECT_EQ(Update(game.back()), known);
}

TEST_F(Modelling, StartsAfreshInAnotherGame) {
  const std::vector<Position> game = AmongClassicalRivals(8);
  const int next_ply = game.back().ply() + 4;
  const Position two_rounds_on = AmongClassicalRivals(10).back();
  for (const Position& other : {RandomGame(start.rules(), 2, next_ply).back(), two_rounds_on}) {
    ASSERT_EQ(Follow(game)[1], nullptr);
    EXPECT_THAT(Update(other), Each(own.network()));
  }
}

TEST_F(Modelling, GivesEachSeatItsOwnJudgementOfItsLead) {
  const SeatEvaluations seats = {&own, &classical, &level, &own};
  SeatEvaluators evaluators(seats, start);
  const Move move = FavouriteOf(own, start);
  BySeat<int> expected{};
  for (Seat seat = 0; seat < 4; ++seat) {
    expected[seat] = Evaluator(*seats[seat], start.After(move)).Leads()[seat];
  }
  EXPECT_EQ(evaluators.LeadsAfter(move, Evaluator(own, start.After(move)).Standings()), expected);
  evaluators.Play(move);
  EXPECT_EQ(evaluators.Leads(), expected);
  EXPECT_EQ(evaluators.of_mover().Standings(), Evaluator(classical, start.After(move)).Standings());
  EXPECT_NE(SaltAt(seats, start), SaltAt(AllUsing(own), start));
}

TEST_F(Modelling, LetsThePlayerForeseeTheReply) {
  const std::vector<Position> game = AmongClassicalRivals(24);
  const auto replies_foreseen = [&](bool models_opponents) {
    Player player;
    player.settings().models_opponents = models_opponents;
    int foreseen = 0;
    for (std::size_t ply = 0; ply < game.size(); ply += 4) {
      const std::vector<Move> line = player.Search(game[ply], {.nodes = 200}).lines[0].moves;
      foreseen += line.at(1) == FavouriteOf(classical, game[ply].After(line[0])) ? 1 : 0;
    }
    return foreseen;
  };
  EXPECT_GT(replies_foreseen(true), replies_foreseen(false) + 3);
}

TEST_F(Modelling, IsForgottenInANewGameAndUnusedByLevels) {
  const std::vector<Position> game = AmongClassicalRivals(8);
  const auto last_line = [&](int skill, bool models_opponents, bool forgets) {
    Player player;
    player.settings() = {
        .seed = 1, .strength = {.level = skill}, .models_opponents = models_opponents};
    for (std::size_t ply = 0; ply + 1 < game.size(); ply += 4)
      player.Search(game[ply], {.nodes = 200});
    if (forgets) player.NewGame();
    const Line line = player.Search(game.back(), {.nodes = 200}).lines[0];
    return std::pair(line.moves, line.centimoves);
  };
  EXPECT_NE(last_line(kFullLevel, true, false), last_line(kFullLevel, false, false));
  EXPECT_EQ(last_line(kFullLevel, true, true), last_line(kFullLevel, false, true));
  EXPECT_EQ(last_line(16, true, false), last_line(16, false, false));
}

}  // namespace
}  // namespace starhop
