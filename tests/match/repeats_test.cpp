#include <nlohmann/json.hpp>

#include "tests/match/matches.h"
#include "tuning/match/records/merge.h"
#include "tuning/match/reports/report.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

constexpr char kFiveOpenings[] = "c1e5 *\nd1e5 *\nd2e6 *\nd3e7 *\nd4e8 *\n";

MatchSettings WithBook(MatchSettings settings, const Scratch& scratch,
                       const std::string& book = kFiveOpenings) {
  settings.openings = {scratch.Write("book", book), OpeningSettings::Kind::kPgn};
  return settings;
}

// All that is printed, but for how much was not counted.
std::vector<std::string> Findings(const Standings& standings) {
  std::vector<std::string> lines = FinalLines(standings);
  std::erase(lines, RepeatsLine(standings));
  return lines;
}

TEST(Repeats, CountOnceAndEndTheMatchAtAnyTableAndConcurrency) {
  const Scratch scratch;
  for (const auto& [players, concurrency] : {std::pair(2, 1), {2, 3}, {3, 1}}) {
    MatchSettings settings = WithBook(Duel(5, "", players), scratch);
    settings.sprt = Sprt{};
    const MatchState once = RunMatch(settings).value();
    EXPECT_FALSE(once.ended_on_repeats());
    settings.rounds = kMostRounds;
    settings.concurrency = concurrency;
    const MatchState state = RunMatch(settings).value();
    EXPECT_TRUE(state.is_complete() && state.ended_on_repeats());
    EXPECT_EQ(Findings(state.standings), FinalLines(once.standings));
    EXPECT_EQ(state.standings.games() - state.standings.repeated_games(), 5 * players);
    EXPECT_THAT(HtmlReport(state, {}), HasSubstr("only repeats are left"));
    const auto report = nlohmann::json::parse(JsonReport(state, {}));
    EXPECT_EQ(report["pairings"][0]["games"], 5 * players);
    EXPECT_EQ(report["ended_on_repeats"], true);
  }
}

TEST(Repeats, CountOnceAfterResumingAndMerging) {
  const Scratch scratch;
  const auto expected = FinalLines(RunMatch(WithBook(Duel(5), scratch)).value().standings);
  MatchSettings settings = Resumed(WithBook(Duel(7, scratch.Path("games.pgn")), scratch));
  ASSERT_EQ(RunMatch(settings).value().standings.repeated_games(), 4);
  settings.rounds = 100;
  for (const int new_games : {6, 0}) {
    Witness witness;
    EXPECT_EQ(Findings(RunMatch(settings, &witness).value().standings), expected);
    EXPECT_EQ(witness.games.size(), new_games);
  }

  Witness witness;
  const std::vector<std::string> paths = PlayShards(settings, 2, scratch);
  const MatchState merged = MergeShards(paths, {}, {}, witness).value();
  EXPECT_EQ(Findings(merged.standings), expected);
  EXPECT_TRUE(merged.ended_on_repeats());
  EXPECT_FALSE(MergeShards({paths.data(), 1}, {}, {}, witness).value().is_complete());
}

TEST(Repeats, WithinABookEndNothingEvenByTransposition) {
  const Scratch scratch;
  std::string book = "d4e8 n1m5 d1e5 *\n";
  for (int copy = 0; copy < 10; ++copy) book += "d1e5 n1m5 d4e8 *\n";
  const MatchState state = RunMatch(WithBook(Duel(12), scratch, book + "c1e5 *")).value();
  EXPECT_EQ(state.standings.games(), 24);
  EXPECT_EQ(state.standings.rounds(), 2);
}

TEST(Repeats, OfOnePairingCountOnceWhileAnotherEngineVariesItsPlay) {
  const Scratch scratch;
  MatchSettings settings = WithBook(Duel(8), scratch, "c1e5 *");
  settings.engines.push_back(Mock("three", "moody"));
  const MatchState state = RunMatch(settings).value();
  EXPECT_FALSE(state.ended_on_repeats());
  EXPECT_EQ(state.standings.pairings()[0].total.games(), 2);
  EXPECT_EQ(TrialCount(state.standings.pairings()[0].rounds), 1);
  EXPECT_EQ(TrialCount(state.standings.pairings()[1].rounds), 8);
}

TEST(Repeats, InARingNeedTheSameSeatsToo) {
  const Scratch scratch;
  MatchSettings settings = WithBook(Duel(100, "", 3), scratch, "c1e5 *\nd1e5 *\nd2e6 *");
  settings.engines.push_back(Sloppy("three", 10));
  const MatchState state = RunMatch(settings).value();
  EXPECT_TRUE(state.ended_on_repeats());
  EXPECT_EQ(state.standings.rounds(), 3 * 2) << "each opening, in each of two rings";
}

TEST(Repeats, EndAMatchWhoseGamesAreTooShortForNewOpenings) {
  MatchSettings settings = Duel(kMostRounds);
  settings.adjudication.most_rounds = 1;
  const MatchState state = RunMatch(settings).value();
  EXPECT_TRUE(state.ended_on_repeats());
  EXPECT_EQ(state.standings.rounds(), 1);
}

}  // namespace
}  // namespace starhop::match
