#include <filesystem>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "search/eval/network_library.h"
#include "tests/client/mock_support.h"
#include "tests/support/games.h"
#include "tuning/learn/data_set.h"
#include "tuning/learn/one_ply_search.h"
#include "tuning/learn/small_search.h"
#include "tuning/learn/training_game.h"

namespace starhop {
namespace {

constexpr char kStoredShard[] = STARHOP_TEST_DATA "/shard-v1.games";

std::vector<TrainingGame> GamesOf(const std::string& path) {
  ShardReader reader = ShardReader::Open(path).value();
  std::vector<TrainingGame> games;
  while (std::optional<TrainingGame> game = reader.Next()) games.push_back(*game);
  return games;
}

TEST(Shard, AVersion1FileOpensWhole) {
  const ShardHeader header = ShardReader::Open(kStoredShard).value().header();
  EXPECT_EQ(header, (ShardHeader{.rules = {.round_limit = 0}, .seed = 7, .nodes = 200}));
  const std::vector<TrainingGame> games = GamesOf(kStoredShard);
  ASSERT_EQ(games.size(), 48);
  std::string bytes = HeaderBytes(header);
  for (const TrainingGame& game : games) bytes += GameBytes(game);
  EXPECT_TRUE(bytes == Contents(kStoredShard));
}

TEST(Shard, AVersion2FileOpensWhole) {
  const std::string path = STARHOP_TEST_DATA "/shard-v2.games";
  const ShardHeader header = ShardReader::Open(path).value().header();
  EXPECT_EQ(header.rules.teams, Teams::kOpposite);
  EXPECT_EQ(header.rules.play_on, PlayOn::kRound);
  std::string bytes = HeaderBytes(header);
  for (const TrainingGame& game : GamesOf(path)) bytes += GameBytes(game);
  EXPECT_TRUE(bytes == Contents(path));
}

TEST(Shard, LosesOnlyTheGameThatIsCutShort) {
  const Scratch scratch;
  const std::string whole = Contents(kStoredShard);
  const std::vector<TrainingGame> games = GamesOf(kStoredShard);
  const std::size_t last_starts = whole.size() - GameBytes(games.back()).size();
  for (std::size_t place = last_starts; place < whole.size(); place += 37) {
    EXPECT_EQ(GamesOf(scratch.Write("cut", whole.substr(0, place))).size(), games.size() - 1);
  }
  const DataSet data =
      DataSet::Open({scratch.Write("cut", whole.substr(0, whole.size() - 1))}, 0.5).value();
  EXPECT_THAT(data.warnings(), testing::ElementsAre(testing::HasSubstr("cut short")));
  EXPECT_FALSE(ShardReader::Open(scratch.Write("text", "[Event \"?\"]")).ok());
}

TEST(Shard, LosesOnlyTheGameWithABadByteWhereverThatIs) {
  const Scratch scratch;
  const std::vector<TrainingGame> games = GamesOf(kStoredShard);
  const std::string before =
      HeaderBytes(ShardReader::Open(kStoredShard)->header()) + GameBytes(games[0]);
  const std::string record = GameBytes(games[1]), after = GameBytes(games[2]);
  for (std::size_t place = 0; place < record.size(); place += place < 32 ? 1 : 29) {
    std::string flawed = record;
    flawed[place] ^= 1;
    for (const std::string& damage : {flawed, std::string(record).erase(place, 1),
                                      record.substr(0, place) + std::string(9, 0)}) {
      const std::vector<TrainingGame> read =
          GamesOf(scratch.Write("flawed", absl::StrCat(before, damage, after)));
      ASSERT_EQ(read.size(), 2) << place;
      EXPECT_TRUE(GameBytes(read[1]) == after) << place;
    }
  }
  Random random(1);
  std::string noise(200'000, 0);
  for (char& byte : noise) byte = static_cast<char>(random.Next());
  EXPECT_EQ(GamesOf(scratch.Write("noisy", before + noise + after)).size(), 2);
}

std::size_t StreamedSamples(const DataSet& data) {
  std::size_t count = 0;
  Random random(1);
  const absl::Status status = data.Stream(random, [&](std::span<const Segment> segments) {
    for (const Segment segment : segments) count += segment.size();
    return absl::OkStatus();
  });
  EXPECT_TRUE(status.ok()) << status;
  return count;
}

TEST(DataSet, LearnsFromEveryGameButADamagedOne) {
  const Scratch scratch;
  const DataSet whole = DataSet::Open({kStoredShard}, 0.5).value();
  const TrainingGame lost = GamesOf(kStoredShard)[20];
  std::string bytes = Contents(kStoredShard);
  bytes[bytes.find(GameBytes(lost))] ^= 1;
  const DataSet data = DataSet::Open({scratch.Write("flawed", bytes)}, 0.5).value();
  std::vector<Sample> samples;
  AppendSamples(lost, 0.5, samples);
  EXPECT_EQ(StreamedSamples(data), StreamedSamples(whole) - samples.size());
  EXPECT_EQ(data.held_out().size(), whole.held_out().size());
  EXPECT_THAT(data.warnings(), testing::ElementsAre(testing::HasSubstr(
                                   absl::StrCat(GameBytes(lost).size(), " bytes in 1 place"))));
}

TEST(DataSet, CountsARepeatedGameOnceAndNeverLearnsOneThatIsHeldOut) {
  const Scratch scratch;
  std::vector<TrainingGame> games = GamesOf(kStoredShard);
  std::ranges::reverse(games);
  std::string reversed = HeaderBytes(ShardReader::Open(kStoredShard)->header());
  for (const TrainingGame& game : games) reversed += GameBytes(game);
  const DataSet once = DataSet::Open({kStoredShard}, 0.5).value();
  const DataSet twice =
      DataSet::Open({kStoredShard, scratch.Write("again", reversed)}, 0.5).value();
  EXPECT_EQ(StreamedSamples(twice), StreamedSamples(once));
  EXPECT_EQ(twice.training_turns(), once.training_turns());
  EXPECT_EQ(twice.held_out().size(), once.held_out().size());
  EXPECT_THAT(twice.warnings(), testing::ElementsAre(testing::HasSubstr("games are left out: 48")));
}

TEST(DataSet, RefusesTwoShardsInOneFile) {
  const Scratch scratch;
  const std::string joined = Contents(kStoredShard) +
                             HeaderBytes({.rules = {.jumps = Jumps::kLong}}) +
                             GameBytes(GamesOf(kStoredShard)[0]);
  EXPECT_THAT(DataSet::Open({scratch.Write("joined", joined)}, 0.5).status().message(),
              testing::HasSubstr("another is joined to it"));
}

TEST(SelfPlay, GamesAreLegalRepeatableAndReadBackAtEveryPlayerCount) {
  const Scratch scratch;
  Player player;
  ASSERT_TRUE(player.SetHashSize(1).ok());
  const std::pair<int, std::uint32_t> tables[] = {{2, 100}, {3, 100}, {4, 100}, {6, 100},
                                                  {2, 70},  {3, 70},  {6, 70},  {4, 8}};
  for (const auto& [players, nodes] : tables) {
    const ShardHeader header{
        .rules = {.players = players, .round_limit = 0}, .seed = 4, .nodes = nodes};
    const TrainingGame game = PlayTrainingGame(player, header, 0);
    EXPECT_NE(PlayTrainingGame(player, header, 1).start, game.start);
    EXPECT_TRUE(GameBytes(PlayTrainingGame(player, header, 0)) == GameBytes(game));

    const TrainingGame read =
        GamesOf(scratch.Write("one", HeaderBytes(header) + GameBytes(game))).at(0);
    Position position = read.start;
    for (const SearchedTurn& turn : read.turns) {
      ASSERT_TRUE(IsLegal(position, turn.played) && IsLegal(position, turn.best));
      position.Play(turn.played);
    }
    ASSERT_TRUE(position.IsOver() && read.result);
    const auto margins = std::span(*read.result).first(players);
    EXPECT_EQ(std::ranges::max_element(margins) - margins.begin(), position.outcome()->winner);
  }
}

TEST(SelfPlay, ASmallSearchBeatsOnePly) {
  const Evaluation evaluation(Position(), ParameterSets().For(2),
                              NetworkLibrary().Strongest({}, EvalKind::kAuto));
  Random random(1);
  int wins = 0;
  for (const TrainingGame& game : GamesOf(kStoredShard)) {
    const Seat searcher = game.number % 2;
    OnePlySearch plain(evaluation, 32);
    SmallSearch small(evaluation, 2, 64, random);
    Position position = game.start;
    while (!position.IsOver() && position.round() < 100) {
      const Move moves[] = {plain.At(position).best, small.At(position).best};
      const Move move = moves[position.turn() == searcher ? 1 : 0];
      position.Play(move);
      plain.Play(move);
      small.Play(move);
    }
    wins += position.IsOver() && position.outcome()->winner == searcher ? 1 : 0;
  }
  EXPECT_GT(wins, 32);  // Of 48
}

TEST(SelfPlay, ANetworkWithRolesLabelsEveryTurnButChoosesOnlySome) {
  Player player;
  const ShardHeader header{.rules = {.players = 3, .round_limit = 0}, .seed = 4, .nodes = 8};
  const Evaluation evaluation(Position(header.rules), ParameterSets().For(3),
                              player.NetworkFor(header.rules));
  int with_other_rivals = 0;
  for (std::uint32_t number = 0; number < 12; ++number) {
    const TrainingGame game = PlayTrainingGame(player, header, number);
    Position position = game.start;
    bool has_other_rival = false;
    for (const SearchedTurn& turn : game.turns) {
      const bool is_own_choice = OnePlySearch(evaluation, 8).At(position).best == turn.best;
      ASSERT_TRUE(is_own_choice || position.turn() != game.own());
      has_other_rival |= !is_own_choice;
      if (turn.standings) {
        Evaluator after(evaluation, position.After(turn.best), game.own());
        ASSERT_EQ(*turn.standings, AgainstSeatA(after.Standings(), 3));
      }
      position.Play(turn.played);
    }
    with_other_rivals += has_other_rival ? 1 : 0;
  }
  EXPECT_GT(with_other_rivals, 0);
  EXPECT_LT(with_other_rivals, 12);
}

TEST(DataSet, ForRolesLeavesOutWhatTheOwnSeatUsuallyGains) {
  const Scratch scratch;
  const ShardHeader header{.rules = {.players = 3, .round_limit = 0}};
  std::string bytes = HeaderBytes(header);
  // Each game has ten turns, and its own seat ends two moves ahead.
  for (std::uint32_t number = 0; number < 20; ++number) {
    const std::vector<Position> line = RandomGame(header.rules, number, 10);
    TrainingGame game{number, line[0]};
    for (int ply = 0; ply < 10; ++ply) {
      const Move move = MoveBetween(line[ply], line[ply + 1]);
      game.turns.push_back({move, move});
    }
    BySeat<int> margins{};
    margins[game.own()] = 200;
    game.result = AgainstSeatA(margins, 3);
    bytes += GameBytes(game);
  }
  for (const bool for_roles : {false, true}) {
    const DataSet data = DataSet::Open({scratch.Write("games", bytes)}, 1, for_roles).value();
    const Sample& first = data.held_out().back();
    EXPECT_EQ(first.standings[first.own] - first.standings[(first.own + 1) % 3],
              for_roles ? 0 : 200);
  }
}

TEST(SelfPlay, AnOpeningNeverEndsTheGame) {
  // This game's opening would have filled a target.
  Player player;
  const ShardHeader header{.rules = {.players = 6, .round_limit = 0}, .seed = 102, .nodes = 1};
  EXPECT_FALSE(PlayTrainingGame(player, header, 984).start.IsOver());
}

TEST(SelfPlay, SomeGamesHaveLapsesAndMarblesLeftAtHome) {
  int with_lapses = 0;
  int with_stragglers = 0;
  for (const TrainingGame& game : GamesOf(kStoredShard)) {
    Position position = game.start;
    bool lapsed = false;
    bool straggled = false;
    for (const SearchedTurn& turn : game.turns) {
      const bool from_home = position.map(position.turn()).home.Has(turn.best.from());
      lapsed |= turn.played != turn.best;
      straggled |= turn.played != turn.best && from_home && position.round() > 25;
      position.Play(turn.played);
    }
    with_lapses += lapsed ? 1 : 0;
    with_stragglers += straggled ? 1 : 0;
  }
  EXPECT_GT(with_lapses, 10);
  EXPECT_GT(with_stragglers, 0);
}

TEST(Samples, BlendScoresWithHindsightUntilALapse) {
  const std::vector<Position> line = RandomGame({}, 1, 4);
  TrainingGame game{.start = line[0], .result = Standings{0, 800}};
  for (int ply = 0; ply < 4; ++ply) {
    const Move move = MoveBetween(line[ply], line[ply + 1]);
    game.turns.push_back({move, move, Standings{0, 100}});
  }
  game.turns[0].best = Move::Pass();
  game.turns[3].standings.reset();
  std::vector<Sample> samples;
  AppendSamples(game, /*td_lambda=*/0.25, samples);
  std::vector<int> labels;
  labels.reserve(samples.size());
  for (const Sample& sample : samples) labels.push_back(sample.standings[1]);
  EXPECT_THAT(labels, testing::ElementsAre(800, 450, 275, 100));
}

}  // namespace
}  // namespace starhop
