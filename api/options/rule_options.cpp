#include "api/options/rule_options.h"

#include "base/text.h"

namespace starhop::api {
namespace {

absl::Status ChangeRule(Game& game, const RuleOption& rule, int value) {
  Rules rules = game.rules();
  rule.set(rules, value);
  if (const absl::Status clash = game.SetRules(rules); !clash.ok()) {
    return Invalid(rule.name, " cannot be ", Quoted(rule.ValueIn(rules)), " now: ", clash.message(),
                   "; change the other option first");
  }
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

}  // namespace

void AddRuleOptions(Game& game, OptionTable& options) {
  for (const RuleOption& rule : RuleOptions()) options.Add(OptionFor(game, rule));
}

}  // namespace starhop::api
