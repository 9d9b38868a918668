#include <limits>
#include <memory>
#include <string>

#include "base/text.h"
#include "protocol/server/commands/protocol_options.h"
#include "search/eval/network.h"

namespace starhop {
namespace {

constexpr int kLongestOverhead = 10'000;

absl::Status UseNetworkFile(EngineState& engine, const std::string& path) {
  if (path.empty()) {
    engine.player.ClearNetworks();
  } else {
    std::shared_ptr<const Network> network;
    STARHOP_RETURN_IF_ERROR(ReadNetworkFile(path, network));
    engine.player.SetNetwork(std::move(network));
  }
  AnnounceEvaluation(engine);
  return absl::OkStatus();
}

std::vector<Option> SearchOptions(EngineState& engine) {
  Player& player = engine.player;
  Settings& settings = player.settings();
  return {
      SpinOption("Hash", "Memory for the search, in MiB", Player::kDefaultHashMib, 1,
                 Player::kMaxHashMib, [&player](int size) { return player.SetHashSize(size); }),
      ButtonOption("Clear Hash", "Forget everything learned", [&player] { player.NewGame(); }),
      SpinOption("Threads", "Threads that search", 1, 1, Player::kMaxThreads,
                 [&player](int count) { return player.SetThreads(count); }),
      SpinOption("MultiPV", "Best moves to report a line for", settings.lines, 1, Player::kMaxLines,
                 StoreIn(settings.lines)),
      CheckOption("Ponder", "Name the expected reply after bestmove",
                  engine.style.names_ponder_move, StoreIn(engine.style.names_ponder_move)),
      CheckOption("UCI_ShowWDL", "Report each seat's chance of winning", engine.style.shows_chances,
                  StoreIn(engine.style.shows_chances)),
      StringOption("Debug Log File", "A file to append the conversation to",
                   [&engine](const std::string& path) { return engine.output.SetLogFile(path); }),
      SpinOption("Move Overhead", "Milliseconds kept back from a clock, but not from movetime",
                 static_cast<int>(settings.move_overhead.count()), 0, kLongestOverhead,
                 StoreIn(settings.move_overhead)),
      // The choices are in the order of their enumerations.
      ComboOption("Search", "The searcher; greedy is a baseline that looks one move ahead",
                  static_cast<int>(settings.search), {"auto", "alphabeta", "mcts", "greedy"},
                  StoreIn(settings.search)),
      ComboOption("Eval", "The evaluation", static_cast<int>(settings.eval),
                  {"auto", "network", "classical"},
                  [&engine](int kind) {
                    engine.player.settings().eval = static_cast<EvalKind>(kind);
                    AnnounceEvaluation(engine);
                    return absl::OkStatus();
                  }),
      StringOption("EvalFile",
                   "A network to use for the rules that it names; empty for the embedded ones",
                   [&engine](const std::string& path) { return UseNetworkFile(engine, path); }),
      SpinOption("Seed", "For random choices; 0 takes one from the clock",
                 static_cast<int>(settings.seed), 0, std::numeric_limits<int>::max(),
                 StoreIn(settings.seed)),
  };
}

void AddStrengthOptions(Strength& strength, std::vector<Option>& options) {
  options.push_back(SpinOption("Skill Level", "From 0, for a child, to the full engine",
                               strength.level, 0, Strength::kFullLevel, StoreIn(strength.level)));
  options.push_back(CheckOption("UCI_LimitStrength", "Play at UCI_Elo, whatever the Skill Level",
                                strength.by_elo, StoreIn(strength.by_elo)));
  options.push_back(SpinOption("UCI_Elo", "A rating on Starhop's own scale, where greedy has 1000",
                               strength.elo, Strength::LeastElo(), Strength::MostElo(),
                               StoreIn(strength.elo)));
}

Option DialOption(Strength& strength) {
  return SpinOption("Skill Dial", "What levels and ratings turn; -1 leaves it to them", -1, -1,
                    kTopOfDial, [&strength](int dial) {
                      strength.dial = dial < 0 ? std::nullopt : std::optional(dial);
                      return absl::OkStatus();
                    });
}

absl::Status ChangeRule(Game& game, const RuleOption& rule, int value) {
  Rules rules = game.rules();
  rule.set(rules, value);
  if (const absl::Status clash = CheckRules(rules); !clash.ok()) {
    return Invalid(rule.name, " cannot be ", Quoted(rule.ValueIn(rules)), " now: ", clash.message(),
                   "; change the other option first");
  }
  game.SetRules(rules);
  return absl::OkStatus();
}

Option OptionFor(Game& game, const RuleOption& rule) {
  const int initial = rule.get(game.rules());
  const auto set = [&game, &rule](int value) { return ChangeRule(game, rule, value); };
  if (rule.values.empty()) return SpinOption(rule.name, rule.help, initial, 0, kMaxRoundLimit, set);
  if (rule.values == std::vector<absl::string_view>{"true", "false"}) {
    return CheckOption(rule.name, rule.help, initial == 0,
                       [set](bool value) { return set(value ? 0 : 1); });
  }
  return ComboOption(rule.name, rule.help, initial, rule.values, set);
}

void AddParameterOptions(ParameterSets& sets, std::vector<Option>& options) {
  for (const ParameterInfo& info : ParameterInfos()) {
    for (const int players : kPlayerCounts) {
      int& value = sets.For(players).*info.field;
      options.push_back(SpinOption(info.OptionName(players),
                                   "A search parameter, for that many players", value, info.min,
                                   info.max, StoreIn(value)));
    }
  }
}

}  // namespace

std::vector<Option> EngineOptions(EngineState& engine) {
  Settings& settings = engine.player.settings();
  std::vector<Option> options = SearchOptions(engine);
  AddStrengthOptions(settings.strength, options);
  for (const RuleOption& rule : RuleOptions()) options.push_back(OptionFor(engine.game, rule));
  options.push_back(SpinOption("CCP Ply Limit", "Where the CCP referee draws a game; 0 for never",
                               Game::kUsualCcpPlyLimit, 0, 2 * kMaxRoundLimit,
                               [&engine](int plies) {
                                 engine.game.SetCcpPlyLimit(plies);
                                 return absl::OkStatus();
                               }));
  if (engine.edition.tunable) {
    options.push_back(DialOption(settings.strength));
    AddParameterOptions(engine.player.parameters(), options);
  }
  return options;
}

}  // namespace starhop
