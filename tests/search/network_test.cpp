#include "search/eval/network.h"

#include <set>

#include <gmock/gmock.h>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/vector_target.h"
#include "search/bytes.h"
#include "search/eval/evaluator.h"
#include "search/eval/network_library.h"
#include "search/player.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::HasSubstr;

std::shared_ptr<const Network> StoredNetwork(const char* path = STARHOP_TEST_DATA
                                             "/network-v1.net") {
  std::shared_ptr<const Network> network;
  EXPECT_TRUE(ReadNetworkFile(path, network).ok());
  return network;
}

// Every standing and move rank along one game, each checked against an evaluator made afresh.
std::vector<int> Opinions(const Network& network) {
  const Position start(network.rules);
  const Evaluation evaluation(start, ParameterSets().For(start.players()), &network);
  Evaluator walker(evaluation, start);
  Random random(1);
  std::vector<int> opinions;
  while (walker.ply() < 100 && !walker.position().IsOver()) {
    const std::vector<Move> moves = LegalMoves(walker.position());
    RankedBuffer ranked;
    walker.Rank(moves, ranked);
    opinions.insert(opinions.end(), ranked.begin(), ranked.begin() + std::ssize(moves));
    walker.Play(moves[0]);
    opinions.push_back(walker.Lead());
    walker.Undo(moves[0]);
    walker.Play(moves[random.Below(moves.size())]);
    EXPECT_EQ(walker.Standings(),
              Evaluator(evaluation, walker.position(), start.turn()).Standings());
  }
  return opinions;
}

TEST(Network, EachEmbeddedOneIsSmallIncrementalAndBitIdenticalOnEveryTarget) {
  const NetworkLibrary library;
  std::set<const Network*> networks;
  for (const Rules& rules : AllRuleSets()) {
    networks.insert(library.Strongest(rules, EvalKind::kAuto));
    networks.insert(library.ForLevels(rules, EvalKind::kNetwork));
  }
  std::size_t bytes = 0;
  for (const Network* network : networks) {
    ASSERT_NE(network, nullptr);
    EXPECT_LT(NetworkBytes(*network).size(), 2'000'000);
    bytes += NetworkBytes(*network).size();
    std::set<std::vector<int>> opinions;
    for (const std::string& target : VectorTargets()) {
      ASSERT_TRUE(UseVectorTarget(target).ok());
      opinions.insert(Opinions(*network));
    }
    EXPECT_EQ(opinions.size(), 1) << network->Name();
  }
  EXPECT_LT(bytes, 16'000'000);
}

TEST(Network, AVersion1FileOpensWhole) {
  const auto network = StoredNetwork();
  EXPECT_EQ(network->shape, (NetworkShape{2, 64, 32}));
  EXPECT_EQ(SealOf(NetworkBytes(*network)), network->checksum);
  Player player;
  player.SetNetwork(network);
  player.parameters().For(2).decided_lead = kMaxLead;
  EXPECT_EQ(player.Evaluate(
                At("1/1A/1BA/ABAB/1A4BBA1AB1/4B2B4/5B2B2/5AA3/9/10/6A4/12/13/4/3/2/1 A 30"))[0],
            1924);
}

TEST(Network, AVersion2FileOpensWhole) {
  const auto network = StoredNetwork(STARHOP_TEST_DATA "/network-v2.net");
  EXPECT_EQ(network->shape, (NetworkShape{3, 64, 32, 64}));
  EXPECT_EQ(SealOf(NetworkBytes(*network)), network->checksum);
  Player player;
  player.SetNetwork(network);
  player.parameters().For(3).rival_blend = 400;
  EXPECT_EQ(player.Evaluate(At("1/2/3/4/1A11/4AA2C1C1/1B1BBACC3/1BB1C5/1CB1A1C2/5A4/1C2A2B3/"
                               "2CC2B1BB2/5A7/2AA/3/2/1 A 17"))[0],
            -111);
}

TEST(Network, AVersion3FileOpensWhole) {
  const auto network = StoredNetwork(STARHOP_TEST_DATA "/network-v3.net");
  EXPECT_EQ(network->rules.teams, Teams::kOpposite);
  EXPECT_EQ(network->rules.play_on, PlayOn::kRound);
  EXPECT_EQ(SealOf(NetworkBytes(*network)), network->checksum);
}

TEST(Network, AVersion4FileOpensWhole) {
  const auto network = StoredNetwork(STARHOP_TEST_DATA "/network-v4.net");
  EXPECT_EQ(network->shape, (NetworkShape{3, 64, 32, 64, true}));
  EXPECT_EQ(SealOf(NetworkBytes(*network)), network->checksum);
  const Position position = At(
      "1/2/3/4/1A11/4AA2C1C1/1B1BBACC3/1BB1C5/1CB1A1C2/5A4/1C2A2B3/2CC2B1BB2/5A7/2AA/3/2/1 A 17");
  const Evaluation evaluation(position, ParameterSets().For(3), network.get());
  EXPECT_EQ(Evaluator(evaluation, position, 0).Standings(), (BySeat<int>{-3086, -2989, -2840}));
  EXPECT_EQ(Evaluator(evaluation, position, 1).Standings(), (BySeat<int>{-3119, -2986, -2814}));
}

TEST(Network, OneWithRolesKeepsItsTeams) {
  const Rules teams{.players = 4, .teams = Teams::kOpposite, .play_on = PlayOn::kRound};
  const Network network(teams, {4, 64, 32, 0, true});
  EXPECT_EQ(ParseNetwork(NetworkBytes(network)).value().rules, teams);
  EXPECT_EQ(RulesOfNetwork(NetworkBytes(network)).value(), teams);
}

TEST(Network, WithRolesASearchForOneSeatLeavesNothingToAnother) {
  const Position first = RandomGame({.players = 3}, 1, 30).back();
  Player used, fresh;
  const Position second = first.After(used.Search(first, {.nodes = 2000}).lines[0].moves[0]);
  ASSERT_TRUE(used.NetworkAt(second)->shape.has_roles);
  const Line line = used.Search(second, {.nodes = 300}).lines[0];
  const Line expected = fresh.Search(second, {.nodes = 300}).lines[0];
  EXPECT_EQ(line.moves, expected.moves);
  EXPECT_EQ(line.centimoves, expected.centimoves);
}

TEST(Network, WithRolesASearchLeavesNothingEvenToAPartner) {
  const Rules teams{.players = 4, .teams = Teams::kOpposite};
  const auto network = std::make_shared<Network>(
      ForRules(*NetworkLibrary().Strongest({.players = 4}, EvalKind::kAuto), teams).value());
  Player used, fresh;
  used.SetNetwork(network);
  fresh.SetNetwork(network);
  const Position first = RandomGame(teams, 1, 30).back();
  const std::vector<Move> line = used.Search(first, {.nodes = 2000}).lines[0].moves;
  const Position partners = first.After(line.at(0)).After(line.at(1));
  ASSERT_TRUE(used.NetworkAt(partners)->shape.has_roles);
  EXPECT_EQ(used.Search(partners, {.nodes = 300}).lines[0].centimoves,
            fresh.Search(partners, {.nodes = 300}).lines[0].centimoves);
}

TEST(Network, RivalsBlendAlikeWhetherOrNotPlayGoesOn) {
  Player player;
  player.parameters().For(6).place_weight = 0;
  const Position plain = RandomGame({.players = 6}, 1, 60).back();
  const Position places = At(FenOf(plain), {.players = 6, .play_on = PlayOn::kPlaces});
  ASSERT_TRUE(player.NetworkAt(places)->shape.has_roles);
  EXPECT_EQ(player.Evaluate(places), player.Evaluate(plain));
}

TEST(Network, AnyDamageIsRefused) {
  const std::string good = NetworkBytes(*StoredNetwork());
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    std::string flipped = good;
    flipped[random.Below(trial < 10 ? 24 : good.size())] ^= static_cast<char>(1 << random.Below(8));
    EXPECT_FALSE(ParseNetwork(flipped).ok());
    EXPECT_FALSE(ParseNetwork(good.substr(0, trial < 15 ? trial : random.Below(good.size()))).ok());
  }
  const auto refusal = [&](std::size_t place, char byte) {
    std::string bytes = good.substr(0, good.size() - 4);
    bytes[place] = byte;
    Put(bytes, Checksum(bytes));
    return std::string(ParseNetwork(bytes).status().message());
  };
  EXPECT_THAT(refusal(8, 5), HasSubstr("version 5"));
  EXPECT_THAT(refusal(10, 9), HasSubstr("Players"));
  EXPECT_THAT(refusal(16, 65), HasSubstr("the width is 65"));
  EXPECT_THAT(refusal(18, 64), HasSubstr("length"));
  EXPECT_THAT(refusal(good.size() - 5, 127), HasSubstr("out of range"));
}

TEST(Network, IsForTheNearestRulesThatHaveOne) {
  const Player player;
  for (const Rules& rules : AllRuleSets()) {
    const Rules& trained = player.NetworkFor(rules)->rules;
    const bool is_long = rules.jumps == Jumps::kLong;
    EXPECT_EQ(trained, (Rules{.players = rules.players,
                              .marbles = is_long ? 10 : rules.marbles,
                              .jumps = rules.jumps,
                              .teams = is_long ? Teams::kNone : rules.teams}));
  }
}

TEST(Network, ReplacesOnlyTheOneForItsRules) {
  Player player;
  const Rules house{.jumps = Jumps::kLong, .round_limit = 50};
  const Network* standard = player.NetworkFor({});
  const Network* embedded = player.NetworkFor(house);
  const auto own =
      std::make_shared<Network>(ForRules(*StoredNetwork(), {.jumps = Jumps::kLong}).value());
  player.SetNetwork(own);
  EXPECT_EQ(player.NetworkFor(house), own.get());
  EXPECT_EQ(player.NetworkFor({}), standard);
  EXPECT_EQ(player.NetworkFor({.win_rule = WinRule::kOwn}), standard);
  player.settings().eval = EvalKind::kClassical;
  EXPECT_EQ(player.NetworkFor(house), nullptr);
  player.settings().eval = EvalKind::kNetwork;
  player.ClearNetworks();
  EXPECT_EQ(player.NetworkFor(house), embedded);
}

TEST(Network, LevelsKeepThoseThatTheyWereMeasuredWith) {
  Player player;
  player.settings().strength.level = 6;
  for (const auto& [players, name] :
       {std::pair(2, "2p-8652cbc0"), {3, "3p-d1b28681"}, {4, "4p-0046fb62"}, {6, "6p-798870ff"}}) {
    EXPECT_EQ(player.NetworkAt(Position({.players = players}))->Name(), name);
    EXPECT_EQ(player.NetworkAt(Position({.players = players, .jumps = Jumps::kLong}))->Name(),
              name);
  }
  EXPECT_EQ(player.NetworkAt(Position({.players = 3, .marbles = 15})), nullptr);
  const auto own = StoredNetwork();
  player.SetNetwork(own);
  EXPECT_EQ(player.NetworkAt(Position()), own.get());
}

}  // namespace
}  // namespace starhop
