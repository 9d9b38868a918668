// Plays a style, or Variety, against the plain engine of the same strength. Prints what that costs
// in Elo, and the counts that show it.
#include <iostream>
#include <set>

#include <absl/strings/str_format.h>
#include <boost/program_options.hpp>

#include "api/options/bot_options.h"
#include "cli/flag_error.h"
#include "tests/support/habits.h"
#include "tuning/stats/elo.h"

namespace starhop {
namespace {

struct Trial {
  int players = 2;
  std::string elo;  // Empty for the full engine
  std::string style = "balanced";
  std::string search = "auto";
  bool variety = false;
  int rounds = 200;
  int nodes = 1'000'000;
  int seed = 1;
};

void Set(Player& player, const char* name, const std::string& value) {
  api::OptionTable options;
  api::AddPlayerOptions(player, options);
  const absl::Status status = options.Set(name, value);
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

std::string HabitsText(const Habits& habits) {
  return absl::StrFormat(
      "longest %4.1f%%  ladders %4.1f%%  climbs %4.1f%%  blocks %4.1f%%  gifts %4.1f%%",
      habits.Percent(&Habits::longest), habits.Percent(&Habits::ladders),
      habits.Percent(&Habits::climbs), habits.Percent(&Habits::blocks),
      habits.Percent(&Habits::gifts));
}

// After five rounds of 100 games.
std::size_t DistinctOpenings(const Trial& trial, Player& varied, Player& others) {
  std::set<std::uint64_t> keys;
  for (int game = 1; game <= 100; ++game) {
    varied.settings().seed = game;
    varied.NewGame();
    others.NewGame();
    Position position({.players = trial.players});
    while (position.round() <= 5) {
      Player& mover = position.turn() == 0 ? varied : others;
      position.Play(*mover.Search(position, {.nodes = trial.nodes}).best());
    }
    keys.insert(position.key());
  }
  return keys.size();
}

void Run(const Trial& trial) {
  const Rules rules{.players = trial.players};
  if (const absl::Status status = CheckRules(rules); !status.ok())
    throw std::runtime_error(std::string(status.message()));
  Contender lone, rest;
  for (Player* player : {&lone.player, &rest.player}) {
    Set(*player, "Search", trial.search);
    Set(*player, "UCI_LimitStrength", trial.elo.empty() ? "false" : "true");
    if (!trial.elo.empty()) Set(*player, "UCI_Elo", trial.elo);
  }
  Set(lone.player, "Style", trial.style);
  lone.player.settings().varies = trial.variety;

  OpeningMaker openings(rules, trial.seed, std::nullopt, rules.round_limit);
  Random random(trial.seed);
  ScoreCounts scores;
  for (int round = 0; round < trial.rounds; ++round) {
    // Variety is about the opening, so its games have none made for them.
    const Position start = trial.variety ? Position(rules) : openings.Next().End();
    double points = 0;
    for (Seat seat = 0; seat < trial.players; ++seat) {
      const std::optional<Seat> winner =
          PlayOut(start, seat, lone, rest, trial.nodes, random.Next()).outcome()->winner;
      points += !winner ? 1.0 / trial.players : *winner == seat ? 1 : 0;
    }
    ++scores[points / trial.players];
  }
  const EloEstimate estimate = EstimateElo(scores, trial.players);
  std::cout << absl::StrFormat("%-8s %+4.0f +/- %2.0f Elo  %s\n%-24s  %s\n", trial.style,
                               estimate.elo, estimate.error(), HabitsText(lone.habits),
                               "the others", HabitsText(rest.habits));
  if (trial.variety) {
    std::cout << "Positions after five rounds of 100 games: "
              << DistinctOpenings(trial, lone.player, lone.player) << " if all vary, and "
              << DistinctOpenings(trial, lone.player, rest.player) << " if only A does\n";
  }
}

}  // namespace
}  // namespace starhop

int main(int argc, char** argv) try {
  namespace po = boost::program_options;
  starhop::Trial trial;
  po::options_description flags("Flags");
  auto add = flags.add_options();
  add("players", po::value(&trial.players), "Seats (2)");
  add("elo", po::value(&trial.elo), "UCI_Elo of both (the full engine)");
  add("search", po::value(&trial.search), "Search of both (auto)");
  add("nodes", po::value(&trial.nodes), "Nodes a move, give or take a quarter (1000000)");
  add("style", po::value(&trial.style), "Style of the one");
  add("variety", po::bool_switch(&trial.variety), "Variety of the one");
  add("rounds", po::value(&trial.rounds), "Openings, each played in every seat (200)");
  add("seed", po::value(&trial.seed), "(1)");
  add("help", "This");
  po::variables_map given;
  po::store(po::parse_command_line(argc, argv, flags), given);
  po::notify(given);
  if (given.count("help") != 0) {
    std::cout << flags;
  } else {
    starhop::Run(trial);
  }
  return 0;
} catch (std::exception& error) {
  std::cerr << "style_benchmark: " << starhop::FlagErrorText(error) << '\n';
  return 1;
}
