#include <nlohmann/json.hpp>

#include "engine/rating_scale.h"
#include "tuning/match/reports/report.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

using Json = nlohmann::json;

Json JsonOf(const Tally& tally) {
  return {{"games", tally.games()}, {"wins", tally.wins},       {"losses", tally.losses},
          {"draws", tally.draws},   {"points", tally.points()}, {"score", tally.score()}};
}

Json JsonOf(const BySeat<Tally>& seats, int players) {
  Json list = Json::array();
  for (Seat seat = 0; seat < players; ++seat) list.push_back(JsonOf(seats[seat]));
  return list;
}

Json JsonOf(const SprtState& sprt) {
  constexpr const char* kVerdicts[] = {"undecided", "H0", "H1"};
  return {{"elo0", sprt.test.elo0},
          {"elo1", sprt.test.elo1},
          {"alpha", sprt.test.alpha},
          {"beta", sprt.test.beta},
          {"model", sprt.test.model_name()},
          {"lower_bound", sprt.test.lower_bound()},
          {"upper_bound", sprt.test.upper_bound()},
          {"llr", sprt.llr},
          {"rounds", sprt.rounds},
          {"verdict", kVerdicts[static_cast<int>(sprt.verdict)]}};
}

Json JsonOf(const Performance& found) {
  return {{"elo", found.elo},
          {"elo_error", found.error()},
          {"elo_low", found.low},
          {"elo_high", found.high}};
}

Json JsonOf(const RatingRun& rating) {
  constexpr const char* kVerdicts[] = {"undecided", "rated", "below", "above"};
  Json json = JsonOf(rating.estimate());
  json["verdict"] = kVerdicts[static_cast<int>(rating.verdict())];
  json["nearest_level"] = NearestLevel(rating.estimate().elo);
  json["history"] = Json::array();
  for (const auto& [opponent, after] : rating.history()) {
    json["history"].emplace_back(JsonOf(after))["opponent"] = opponent;
  }
  return json;
}

Json EnginesOf(const Standings& standings, std::span<const Entrant> entrants) {
  const std::vector<Rating> ratings = standings.Ratings();
  Json list = Json::array();
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const EngineStanding& engine = standings.engines()[i];
    Json entry = JsonOf(engine.total);
    entry["name"] = engine.name;
    entry["rating"] = ratings[i].elo;
    entry["rating_error"] = ratings[i].error;
    entry["by_seat"] = JsonOf(engine.by_seat, standings.players());
    if (const auto place = MeanPlace(standings, engine.total)) entry["mean_place"] = *place;
    entry["forfeits"] = engine.forfeits;
    if (i < entrants.size()) entry["setup"] = SetupText(entrants[i]);
    list.push_back(std::move(entry));
  }
  return list;
}

Json PairingsOf(const Standings& standings) {
  Json list = Json::array();
  for (const PairingStanding& pairing : standings.pairings()) {
    const EloEstimate estimate = EstimateElo(pairing.rounds, standings.contenders());
    Json entry = JsonOf(pairing.total);
    entry["first"] = standings.engines()[pairing.first].name;
    entry["second"] = standings.engines()[pairing.second].name;
    entry["elo"] = estimate.elo;
    entry["elo_error"] = estimate.error();
    entry["elo_low"] = estimate.low;
    entry["elo_high"] = estimate.high;
    entry["los"] = estimate.superiority;
    if (HasGamePairs(standings)) entry["pentanomial"] = Pentanomial(pairing);
    list.push_back(std::move(entry));
  }
  return list;
}

Json HistoryOf(const Standings& standings) {
  Json list = Json::array();
  for (const Snapshot& snapshot : standings.History()) {
    Json entry;
    entry["rounds"] = snapshot.rounds;
    if (standings.is_duel()) {
      entry["elo"] = snapshot.elo.elo;
      entry["elo_low"] = snapshot.elo.low;
      entry["elo_high"] = snapshot.elo.high;
    }
    for (const Rating& rating : snapshot.ratings) entry["ratings"].push_back(rating.elo);
    if (standings.sprt()) entry["llr"] = snapshot.llr;
    list.push_back(std::move(entry));
  }
  return list;
}

}  // namespace

std::string JsonReport(const MatchState& state, std::span<const Entrant> entrants) {
  const Standings& standings = state.standings;
  Json report;
  report["version"] = kJsonReportVersion;
  report["complete"] = state.is_complete();
  report["players"] = standings.players();
  for (const RuleOption& rule : RuleOptions()) {
    if (rule.is_newer_than_version_1 && state.rules.ends_at_first_finish()) continue;
    report["rules"][std::string(rule.name)] = rule.ValueIn(state.rules);
  }
  report["seed"] = standings.schedule().plan().seed;
  report["shard"] = {state.shard.number, state.shard.count};
  report["planned_games"] = state.planned_games;
  report["games"] = standings.games();
  report["repeated_games"] = standings.repeated_games();
  report["ended_on_repeats"] = state.ended_on_repeats();
  report["rounds"] = standings.rounds();
  report["seats"] = JsonOf(standings.seats(), standings.players());
  report["engines"] = EnginesOf(standings, entrants);
  report["pairings"] = PairingsOf(standings);
  report["sprt"] = standings.sprt() ? JsonOf(*standings.sprt()) : Json();
  if (standings.rating()) report["rating"] = JsonOf(*standings.rating());
  report["history"] = HistoryOf(standings);
  return report.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace starhop::match
