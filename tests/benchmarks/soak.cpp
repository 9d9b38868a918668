// Plays many fast games through the protocol, under settings drawn at random. Fails on a crash, a
// hang, an error, an illegal move, or an engine whose memory grows.
#include <array>
#include <future>
#include <iostream>
#include <stdexcept>
#include <thread>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <boost/program_options.hpp>

#include "base/text.h"
#include "cli/flag_error.h"
#include "engine/notation.h"
#include "engine/rating_scale.h"
#include "protocol/client/requests.h"
#include "tests/protocol/piped_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

constexpr std::chrono::seconds kHang{60};
constexpr int kGamesPerReport = 5000;
constexpr double kMostGrowthMib = 4;

// One engine process, which takes every seat of every game.
class Soaker {
 public:
  Soaker() : engine_({STARHOP_PATH}, kHang) {
    Set("Hash", 1);
    // A network is read when it is first needed, which is no leak.
    for (const Rules& rules : AllRuleSets()) {
      SetRules(rules);
      for (const int level : {0, 20}) {
        Set("Skill Level", level);
        engine_.Write("eval\n");
        Await("Evaluation:");
      }
    }
  }

  void Play(int number) {
    Random random(number);
    const Rules rules = DrawRules(random);
    SetUp(rules, random);
    const bool ponders = random.Below(4) == 0;
    client::GameLine game{Position(rules)};
    for (; !game.position().IsOver(); ++moves_) {
      engine_.Write(game.command() + "\n" + GoLines(random, ponders));
      const absl::StatusOr<Move> move =
          ParseMove(game.position(), SplitWords(Await("bestmove"))[1]);
      if (!move.ok()) throw std::runtime_error(std::string(move.status().message()));
      game.Play(*move);
    }
    engine_.Write(game.command() + "\nquery result\nquery places\n");
    if (Await("response") != "response " + ResultText(game.position().outcome()) ||
        Await("response") != "response " + PlacesText(game.position().places(), rules.players)) {
      throw std::runtime_error("the engine has another result");
    }
  }

  double PeakMib() const { return engine_.PeakResidentMib().value(); }
  std::int64_t moves() const { return moves_; }

 private:
  static Rules DrawRules(Random& random) {
    static const std::vector<Rules> kRuleSets = AllRuleSets();
    Rules rules = kRuleSets[random.Below(kRuleSets.size())];
    if (random.Below(4) == 0) rules = {.players = rules.players};
    if (random.Below(4) == 0) rules.round_limit = 1 + random.Below(40);
    return rules;
  }

  static std::string GoLines(Random& random, bool ponders) {
    std::string limit = absl::StrCat("nodes ", 1 + random.Below(120));
    if (random.Below(8) == 0) limit = absl::StrCat("p1time ", random.Below(20), " p2time 5");
    if (!ponders || random.Below(2) == 0) return "go " + limit + "\n";
    return "go ponder " + limit + (random.Below(2) == 0 ? "\nponderhit\n" : "\nstop\n");
  }

  void SetRules(const Rules& rules) {
    // These suit any number of players.
    Set("Marbles", 10);
    Set("Teams", "none");
    for (const RuleOption& rule : RuleOptions()) Set(rule.name, rule.ValueIn(rules));
  }

  void SetUp(const Rules& rules, Random& random) {
    SetRules(rules);
    Set("Search", random.Below(2) == 0 ? "alphabeta" : "mcts");
    Set("Eval", random.Below(8) == 0 ? "classical" : "auto");
    Set("Skill Level", random.Below(2) == 0 ? 20 : random.Below(20));
    Set("UCI_LimitStrength", random.Below(8) == 0 ? "true" : "false");
    Set("UCI_Elo", kGentlestElo + random.Below(kTopElo - kGentlestElo + 1));
    Set("Style", std::array{"balanced", "racer", "builder", "blocker"}[random.Below(4)]);
    Set("Variety", random.Below(2) == 0 ? "true" : "false");
    Set("Threads", random.Below(4) == 0 ? 2 : 1);
    Set("MultiPV", random.Below(8) == 0 ? 3 : 1);
    Set("Ponder", random.Below(2) == 0 ? "true" : "false");
    Set("Seed", 1 + random.Below(1000));
    if (random.Below(2) == 0) engine_.Write("uginewgame\n");
  }

  void Set(absl::string_view name, const absl::AlphaNum& value) {
    engine_.Write(absl::StrCat("setoption name ", name, " value ", value, "\n"));
  }

  std::string Await(absl::string_view prefix) {
    const std::vector<std::string> lines = engine_.ReadThrough(prefix);
    for (const std::string& line : lines) {
      if (absl::StartsWith(line, "info string error")) throw std::runtime_error(line);
    }
    return lines.back();
  }

  PipedProcess engine_;
  std::int64_t moves_ = 0;
};

// Plays games `first`, `first + step` and so on, and says how it went.
std::string Soak(int first, int step, int games) {
  Soaker soaker;
  double early_mib = 0;
  for (int number = first; number < games; number += step) {
    try {
      soaker.Play(number);
    } catch (const std::exception& error) {
      throw std::runtime_error(absl::StrCat("game ", number, ": ", error.what()));
    }
    if (number < games / 10 + step) early_mib = soaker.PeakMib();
    if (number > 0 && number % kGamesPerReport == 0)
      std::cout << absl::StrFormat("%d games, %.1f MiB\n", number, soaker.PeakMib()) << std::flush;
  }
  std::string summary =
      absl::StrFormat("%d moves; peak memory %.1f MiB after a tenth of them, and %.1f at the end",
                      soaker.moves(), early_mib, soaker.PeakMib());
  if (soaker.PeakMib() > early_mib + kMostGrowthMib) throw std::runtime_error(summary);
  return summary;
}

}  // namespace
}  // namespace starhop

int main(int argc, char** argv) try {
  namespace po = boost::program_options;
  int games = 20'000;
  int engines = static_cast<int>(std::thread::hardware_concurrency());
  po::options_description flags("Flags");
  flags.add_options()("games", po::value(&games)->default_value(games), "Games to play")(
      "engines", po::value(&engines)->default_value(engines), "Engines at once")("help", "This");
  po::variables_map given;
  po::store(po::parse_command_line(argc, argv, flags), given);
  po::notify(given);
  if (given.count("help") != 0) {
    std::cout << flags;
    return 0;
  }
  if (engines < 1 || games < engines) throw po::error("expected an engine, and a game for each");

  std::vector<std::future<std::string>> runs(engines);
  for (int first = 0; first < engines; ++first) {
    runs[first] = std::async(std::launch::async, starhop::Soak, first, engines, games);
  }
  bool has_fault = false;
  for (std::future<std::string>& run : runs) {
    try {
      std::cout << run.get() << '\n';
    } catch (const std::runtime_error& fault) {
      std::cerr << "soak: " << fault.what() << '\n';
      has_fault = true;
    }
  }
  if (has_fault) return 1;
  std::cout << games << " games, no fault\n";
  return 0;
} catch (std::exception& error) {
  std::cerr << "soak: " << starhop::FlagErrorText(error) << '\n';
  return 1;
}
