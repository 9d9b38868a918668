#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "tuning/match/reports/report.h"
#include "tuning/match/reports/summary.h"
#include "tuning/stats/svg_chart.h"

namespace starhop::match {
namespace {

constexpr char kPageHead[] = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --faint: #8882; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 780px; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.05rem; margin: 2rem 0 .5rem; }
p { margin: .4rem 0; opacity: .75; }
dl { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1.2rem 0; }
dl div { flex: 1 1 9rem; background: var(--faint); border-radius: 8px; padding: .6rem .8rem; }
dt { font-size: .85rem; opacity: .75; }
dd { font-size: 1.3rem; font-weight: 600; margin: 0; white-space: nowrap; }
.wide { overflow-x: auto; }
.wide svg { min-width: 560px; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; text-align: right; border-bottom: 1px solid var(--faint); }
th { font-size: .85rem; opacity: .75; }
th:first-child, td:first-child, .words th, .words td { text-align: left; }
</style>
)";

using Cells = std::vector<std::string>;

// Users' text reaches the page only through this.
std::string Element(const char* name, absl::string_view text) {
  return absl::StrCat("<", name, ">", EscapeMarkup(text), "</", name, ">");
}

// The first row holds the headings.
std::string Table(absl::string_view title, const std::vector<Cells>& rows, bool of_words = false) {
  std::string html = absl::StrCat(Element("h2", title), "\n<div class='wide",
                                  of_words ? " words" : "", "'><table>\n");
  for (const Cells& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row) html += Element(&row == rows.data() ? "th" : "td", cell);
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string Figure(const Chart& chart) {
  return absl::StrCat(Element("h2", chart.title), "\n<div class='wide'>", SvgOf(chart), "</div>\n");
}

std::string Percent(double share) { return absl::StrFormat("%.1f%%", 100 * share); }

std::string Typeset(double value) {
  return std::isfinite(value) ? Decimal(value) : value > 0 ? "\u221E" : "-\u221E";
}

std::string Headlines(const Standings& standings) {
  const Tally& total = standings.pairings()[0].total;
  const EloEstimate estimate = standings.Elo();
  std::vector<std::pair<std::string, std::string>> figures = {
      {"Elo difference",
       absl::StrCat(Typeset(estimate.elo), " \u00B1 ", Typeset(estimate.error()))},
      {absl::StrCat("Score (even is ", Percent(1.0 / standings.contenders()), ")"),
       Percent(total.score())},
      {"Chance it is stronger", Percent(estimate.superiority)}};
  if (const std::optional<double> place = MeanPlace(standings, total))
    figures.emplace_back("Mean place", Decimal(*place, 2));
  if (const auto& sprt = standings.sprt()) {
    constexpr const char* kVerdicts[] = {"Undecided", "H0 accepted", "H1 accepted"};
    figures.emplace_back(absl::StrCat("SPRT, ", sprt->test.elo0, " to ", sprt->test.elo1, " Elo"),
                         kVerdicts[static_cast<int>(sprt->verdict)]);
  }
  std::string html = "<dl>\n";
  for (const auto& [label, value] : figures) {
    absl::StrAppend(&html, "<div>", Element("dt", label), Element("dd", value), "</div>\n");
  }
  return html + "</dl>\n";
}

std::string ResultsTable(const Standings& standings) {
  std::vector<Cells> rows = {
      {"Engine", "Elo", "\u00B1 95%", "Games", "Won", "Lost", "Shared", "Score", "Forfeits"}};
  const std::vector<Rating> ratings = standings.Ratings();
  for (const int index : Ranking(ratings)) {
    const auto& [name, total, by_seat, forfeits] = standings.engines()[index];
    rows.push_back(
        {name, Typeset(ratings[index].elo), Typeset(ratings[index].error),
         absl::StrCat(total.games()), absl::StrCat(total.wins), absl::StrCat(total.losses),
         absl::StrCat(total.draws), Percent(total.score()),
         forfeits.empty() ? "none" : absl::StrJoin(forfeits, ", ", absl::PairFormatter(" "))});
  }
  // A duel's difference is the headline, and half of it for each would only confuse.
  if (standings.is_duel()) {
    for (Cells& row : rows) row.erase(row.begin() + 1, row.begin() + 3);
  }
  return Table(standings.is_duel() ? "Results" : "Results, rated from the mean of all", rows);
}

std::string PairingsTable(const Standings& standings) {
  const bool with_counts = HasGamePairs(standings);
  std::vector<Cells> rows = {{"Pairing", "Won", "Lost", "Shared", "Elo", "95% interval"}};
  if (with_counts) rows[0].emplace_back("Rounds by points, 0 to 2");
  for (const PairingStanding& pairing : standings.pairings()) {
    const EloEstimate estimate = EstimateElo(pairing.rounds, standings.contenders());
    rows.push_back({absl::StrCat(standings.engines()[pairing.first].name, " vs ",
                                 standings.engines()[pairing.second].name),
                    absl::StrCat(pairing.total.wins), absl::StrCat(pairing.total.losses),
                    absl::StrCat(pairing.total.draws), Typeset(estimate.elo),
                    absl::StrCat(Typeset(estimate.low), " to ", Typeset(estimate.high))});
    if (with_counts) rows.back().push_back(absl::StrJoin(Pentanomial(pairing), ", "));
  }
  return rows.size() > 1 ? Table("Head to head", rows) : "";
}

std::string SeatsTable(const Standings& standings) {
  std::vector<Cells> rows = {{"Engine"}};
  for (Seat seat = 0; seat < standings.players(); ++seat) rows[0].push_back({SeatLetter(seat)});
  const auto add = [&](const std::string& name, const BySeat<Tally>& seats) {
    Cells& row = rows.emplace_back(Cells{name});
    for (Seat seat = 0; seat < standings.players(); ++seat)
      row.push_back(Percent(seats[seat].score()));
  };
  for (const EngineStanding& engine : standings.engines()) add(engine.name, engine.by_seat);
  add("Overall", standings.seats());
  return Table(ShareName(standings), rows);
}

std::string Curves(const Standings& standings) {
  Chart elo{"Ratings", "Rounds", "Elo", {}, {{0}}, 0.1};
  Chart llr{"SPRT", "Rounds", "Log-likelihood ratio", {{"", {{0, 0}}}}};
  if (standings.is_duel()) {
    elo.title = "Elo difference, with its 95% interval";
    elo.curves.emplace_back();
  } else {
    for (const EngineStanding& engine : standings.engines()) elo.curves.push_back({engine.name});
  }
  for (const Snapshot& snapshot : standings.History()) {
    const auto x = static_cast<double>(snapshot.rounds);
    if (standings.is_duel()) {
      elo.curves[0].points.push_back(
          {x, snapshot.elo.elo, {{snapshot.elo.low, snapshot.elo.high}}});
    }
    for (std::size_t i = 0; i < snapshot.ratings.size(); ++i) {
      elo.curves[i].points.push_back({x, snapshot.ratings[i].elo});
    }
    if (standings.sprt() && snapshot.rounds < standings.sprt()->rounds) {
      llr.curves[0].points.push_back({x, snapshot.llr});
    }
  }
  const auto& sprt = standings.sprt();
  if (!sprt) return Figure(elo);
  llr.curves[0].points.push_back({static_cast<double>(sprt->rounds), sprt->llr});
  llr.levels = {{sprt->test.upper_bound(), absl::StrCat("H1: ", sprt->test.elo1, " Elo")},
                {sprt->test.lower_bound(), absl::StrCat("H0: ", sprt->test.elo0, " Elo")}};
  return Figure(elo) + Figure(llr);
}

std::string RatingCurve(const RatingRun& rating) {
  Chart chart{"Rating, with its 95% interval", "Rounds", "Elo",
              {{"Rating"}, {"Opponent"}},      {},       0.1};
  for (const auto& [opponent, after] : rating.history()) {
    const auto x = static_cast<double>(chart.curves[0].points.size() + 1);
    chart.curves[0].points.push_back({x, after.elo, {{after.low, after.high}}});
    chart.curves[1].points.push_back({x, static_cast<double>(opponent)});
  }
  return Figure(chart);
}

// A rating run's opponent keeps level with the engine, so their difference says nothing.
std::string Findings(const Standings& standings) {
  if (const std::optional<RatingRun>& rating = standings.rating()) {
    return absl::StrCat(Element("h2", RatingLine(*rating)), "\n", ResultsTable(standings),
                        RatingCurve(*rating));
  }
  return absl::StrCat(standings.is_duel() ? Headlines(standings) : "", ResultsTable(standings),
                      Curves(standings), PairingsTable(standings));
}

}  // namespace

std::string HtmlReport(const MatchState& state, std::span<const Entrant> entrants) {
  const Standings& standings = state.standings;
  const std::vector<EngineStanding>& engines = standings.engines();
  const std::string title = standings.is_duel()
                                ? absl::StrCat(engines[0].name, " vs ", engines[1].name)
                                : absl::StrCat("Tournament of ", engines.size(), " engines");
  std::string about = absl::StrFormat(
      "Chinese Checkers for %d players. %d games, %d whole rounds, seed %d.", standings.players(),
      standings.games(), standings.rounds(), standings.schedule().plan().seed);
  if (state.shard.count > 1) {
    absl::StrAppendFormat(&about, " Shard %d of %d.", state.shard.number, state.shard.count);
  }
  if (standings.repeated_games() > 0) absl::StrAppend(&about, " ", RepeatsLine(standings), ".");
  if (state.ended_on_repeats()) absl::StrAppend(&about, " ", kOnlyRepeatsLeft, ".");
  if (!state.is_complete()) about += " Not finished.";

  std::vector<Cells> setup = {{"Of", "Settings"}, {"Rules", RulesText(state.rules)}};
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    setup.push_back({engines[i].name, SetupText(entrants[i])});
  }
  return absl::StrCat(kPageHead, Element("title", title), "\n", Element("h1", title), "\n",
                      Element("p", about), "\n", Findings(standings), SeatsTable(standings),
                      Table("Setup", setup, true), "</html>\n");
}

}  // namespace starhop::match
