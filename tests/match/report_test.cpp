#include "tuning/match/reports/report.h"

#include <nlohmann/json.hpp>

#include "tests/match/matches.h"
#include "tuning/match/reports/console.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

// From the first engine's side: W, L or D for each game in turn.
MatchState AfterGames(absl::string_view results,
                      const std::vector<std::string>& names = {"one", "two"}) {
  MatchState state{{{}, names, Sprt{.elo1 = 50}}, {}, 10};
  for (int game = 0; game < std::ssize(results); ++game) {
    const GameResult win{GameResult::Kind::kWin, (game + (results[game] == 'L')) % 2};
    state.standings.Add(game, results[game] == 'D' ? GameResult{GameResult::Kind::kDraw} : win,
                        "normal");
  }
  return state;
}

TEST(Summary, HasTheLinesOfCutechess) {
  EXPECT_THAT(
      FinalLines(AfterGames("WWWLDWLW").standings),
      ElementsAre("Score of one vs two: 5 - 2 - 1  [0.688] 8",
                  "Win share by seat, one: A 62.5%, B 75.0%",
                  "Win share by seat, two: A 25.0%, B 37.5%",
                  "Win share by seat, overall: A 43.8%, B 56.2%",
                  testing::MatchesRegex(
                      R"(Elo difference: 137\.0 \+/- [0-9.]+, LOS: [0-9.]+ %, DrawRatio: 12\.5 %)"),
                  testing::EndsWith("Ptnml(0-2): [0, 0, 2, 1, 1]"),
                  testing::MatchesRegex(
                      R"(SPRT: llr 0\.[0-9]+ \([0-9.]+%\), lbound -2\.94, ubound 2\.94)")));
  EXPECT_THAT(EloLine(AfterGames("WWWW").standings), StartsWith("Elo difference: inf +/- inf,"));
  EXPECT_THAT(EloLine(AfterGames("LLLL").standings), StartsWith("Elo difference: -inf +/- inf,"));
  EXPECT_THAT(EloLine(AfterGames("").standings), StartsWith("Elo difference: 0.0 +/- inf,"));
}

TEST(Status, ShowsTheSprtsPositionAndTheTimeLeft) {
  EXPECT_THAT(StatusLines(AfterGames("WWWWWWWW"), Progress()),
              Contains(HasSubstr("H0 -2.94 [------------|-O----------] 2.94 H1")));
  const Clock::time_point start;
  EXPECT_EQ(Progress(10, start).Line(25, 100, "games", start + std::chrono::minutes(15)),
            "[#####---------------] 25/100 games, 15:00 spent, 1:15:00 left");
}

void ExpectToHold(const nlohmann::json& fresh, const nlohmann::json& stored) {
  for (const auto& [key, value] : stored.items()) {
    if (value.is_number()) {
      EXPECT_NEAR(fresh.at(key), value, 1e-3) << key;
    } else {
      EXPECT_EQ(fresh.at(key).dump(), value.dump()) << key;
    }
  }
}

TEST(Reports, JsonIsVersion2AndHasAllOfVersion1) {
  const auto flat = [](const std::string& text) { return nlohmann::json::parse(text).flatten(); };
  const auto fresh = flat(JsonReport(AfterGames("WWWL"), {}));
  const auto second = flat(Contents(STARHOP_TEST_DATA "/report-v2.json"));
  EXPECT_EQ(fresh.size(), second.size());
  ExpectToHold(fresh, second);
  auto first = flat(Contents(STARHOP_TEST_DATA "/report-v1.json"));
  first.erase("/version");
  ExpectToHold(fresh, first);
}

TEST(Summary, HasTheLinesOfFastchess) {
  // The pairs score 1, 1/2, 3/4 and 1/2: a lead of 0.1875 with a variance of 11/256.
  EXPECT_THAT(
      FastchessLines(AfterGames("WWWLDWLW").standings),
      ElementsAre(
          "Results of one vs two:", testing::MatchesRegex(R"(Elo: 136\.97 .*, nElo: 222\.22 .*)"),
          testing::EndsWith("DrawRatio: 50.00 %"),
          "Games: 8, Wins: 5, Losses: 2, Draws: 1, Points: 5.5 (68.75 %)",
          "Ptnml(0-2): [0, 0, 2, 1, 1]", testing::EndsWith("(-2.94, 2.94) [0.00, 50.00]")));
}

TEST(Reports, UsersTextStaysTextAndNoFigureIsMalformed) {
  const std::string name = "<script>alert('&')</script>\"";
  const std::vector<Entrant> entrants = {Mock(name, "<img src=x>"), Mock("two")};
  for (const char* results : {"", "W", "WWWW", "WLDWLLWW"}) {
    const MatchState state = AfterGames(results, {name, "two"});
    const std::string html = HtmlReport(state, entrants);
    EXPECT_THAT(html,
                HasSubstr("<h1>&lt;script&gt;alert(&#39;&amp;&#39;)&lt;/script&gt;&quot; vs two"));
    for (const char* unwanted : {"<script", "<img", "nan", "inf"}) {
      EXPECT_THAT(html, Not(HasSubstr(unwanted))) << results;
    }
    EXPECT_EQ(nlohmann::json::parse(JsonReport(state, entrants))["engines"][0]["name"], name);
  }
}

}  // namespace
}  // namespace starhop::match
