#include "api/options/bot_options.h"

#include <limits>
#include <memory>
#include <string>

#include "base/text.h"
#include "search/parameters.h"

namespace starhop::api {
namespace {

constexpr int kLongestOverhead = 10'000;

absl::Status UseNetworkFile(Player& player, const std::string& path) {
  if (path.empty()) {
    player.ClearNetworks();
    return absl::OkStatus();
  }
  std::shared_ptr<const Network> network;
  STARHOP_RETURN_IF_ERROR(ReadNetworkFile(path, network));
  player.SetNetwork(std::move(network));
  return absl::OkStatus();
}

}  // namespace

void AddPlayerOptions(Player& player, OptionTable& options) {
  Settings& settings = player.settings();
  Strength& strength = settings.strength;
  Option all[] = {
      SpinOption("Hash", "Memory for the search, in MiB", Player::kDefaultHashMib, 1,
                 Player::kMaxHashMib, [&player](int size) { return player.SetHashSize(size); }),
      ButtonOption("Clear Hash", "Forget everything learned", [&player] { player.NewGame(); }),
      SpinOption("Threads", "Threads that search", 1, 1, Player::MaxThreads(),
                 [&player](int count) { return player.SetThreads(count); }),
      SpinOption("MultiPV", "Best moves to report a line for", settings.lines, 1, Player::kMaxLines,
                 StoreIn(settings.lines)),
      SpinOption("Move Overhead", "Milliseconds kept back from a clock, but not from movetime",
                 static_cast<int>(settings.move_overhead.count()), 0, kLongestOverhead,
                 StoreIn(settings.move_overhead)),
      // The choices are in the order of their enumerations.
      ComboOption("Search", "The searcher; greedy is a baseline that looks one move ahead",
                  static_cast<int>(settings.search), {"auto", "alphabeta", "mcts", "greedy"},
                  StoreIn(settings.search)),
      ComboOption("Eval", "The evaluation", static_cast<int>(settings.eval),
                  {"auto", "network", "classical"}, StoreIn(settings.eval)),
      StringOption("EvalFile",
                   "A network to use for the rules that it names; empty for the embedded ones",
                   [&player](const std::string& path) { return UseNetworkFile(player, path); }),
      SpinOption("Seed", "For random choices; 0 takes one from the clock",
                 static_cast<int>(settings.seed), 0, std::numeric_limits<int>::max(),
                 StoreIn(settings.seed)),
      SpinOption("Skill Level", "From 0, for a child, to the full engine", strength.level, 0,
                 kFullLevel, StoreIn(strength.level)),
      CheckOption("UCI_LimitStrength", "Play at UCI_Elo, whatever the Skill Level", strength.by_elo,
                  StoreIn(strength.by_elo)),
      SpinOption("UCI_Elo", "A rating on Starhop's own scale, where greedy has 1000", strength.elo,
                 kGentlestElo, kTopElo, StoreIn(strength.elo)),
      ComboOption("Style",
                  "A racer ignores rivals, a builder makes ladders, and a blocker spoils chains",
                  static_cast<int>(strength.style), {"balanced", "racer", "builder", "blocker"},
                  StoreIn(strength.style)),
      CheckOption("Variety", "At full strength, choose among near-equal opening moves",
                  settings.varies, StoreIn(settings.varies)),
  };
  for (Option& option : all) options.Add(std::move(option));
}

void AddParameterOptions(Player& player, OptionTable& options) {
  options.Add(SpinOption("Skill Dial", "What levels and ratings turn; -1 leaves it to them", -1, -1,
                         kTopOfDial, [&strength = player.settings().strength](int dial) {
                           strength.dial = dial < 0 ? std::nullopt : std::optional(dial);
                           return absl::OkStatus();
                         }));
  for (const ParameterInfo& info : ParameterInfos()) {
    for (const int players : kPlayerCounts) {
      int& value = player.parameters().For(players).*info.field;
      options.Add(SpinOption(info.OptionName(players), "A search parameter, for that many players",
                             value, info.min, info.max, StoreIn(value)));
    }
  }
}

}  // namespace starhop::api
