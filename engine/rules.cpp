#include "engine/rules.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "base/text.h"

namespace starhop {

absl::Status CheckRules(const Rules& rules) {
  if (std::ranges::count(kPlayerCounts, rules.players) == 0) {
    return Invalid("Players is ", rules.players, "; expected 2, 3, 4 or 6");
  }
  if (rules.marbles != 10 && rules.marbles != 15) {
    return Invalid("Marbles is ", rules.marbles, "; expected 10 or 15");
  }
  if (rules.marbles == 15 && rules.players > 3) {
    return Invalid("Marbles 15 needs Players 2 or 3, not ", rules.players);
  }
  if (rules.teams == Teams::kOpposite && rules.players < 4) {
    return Invalid("Teams opposite needs Players 4 or 6, not ", rules.players);
  }
  if (rules.teams == Teams::kAlternate && rules.players != 6) {
    return Invalid("Teams alternate needs Players 6, not ", rules.players);
  }
  if (rules.round_limit < 0 || rules.round_limit > kMaxRoundLimit) {
    return Invalid("RoundLimit is ", rules.round_limit, "; expected 0 to ", kMaxRoundLimit);
  }
  return absl::OkStatus();
}

std::string RuleOption::ValueIn(const Rules& rules) const {
  return values.empty() ? absl::StrCat(get(rules)) : std::string(values[get(rules)]);
}

std::span<const RuleOption> RuleOptions() {
  static const std::array<RuleOption, 9> kOptions = {{
      {"Players",
       "The number of seats",
       {"2", "3", "4", "6"},
       [](const Rules& rules) { return PlayerCountIndex(rules.players); },
       [](Rules& rules, int index) { rules.players = kPlayerCounts[index]; }},
      {"Marbles",
       "Marbles a seat; 15 needs 2 or 3 players",
       {"10", "15"},
       [](const Rules& rules) { return rules.marbles == 10 ? 0 : 1; },
       [](Rules& rules, int index) { rules.marbles = index == 0 ? 10 : 15; }},
      {"Jumps",
       "Over a neighbour, or over one marble at any distance",
       {"adjacent", "long"},
       [](const Rules& rules) { return static_cast<int>(rules.jumps); },
       [](Rules& rules, int index) { rules.jumps = static_cast<Jumps>(index); }},
      {"RestInOtherPoints",
       "Whether a move may end in a point other than the mover's home and target",
       {"true", "false"},
       [](const Rules& rules) { return rules.rest_in_other_points ? 0 : 1; },
       [](Rules& rules, int index) { rules.rest_in_other_points = index == 0; }},
      {"TargetLock",
       "A marble stays in its target at every hop, at the end of a move, or need not",
       {"hop", "move", "off"},
       [](const Rules& rules) { return static_cast<int>(rules.target_lock); },
       [](Rules& rules, int index) { rules.target_lock = static_cast<TargetLock>(index); }},
      {"WinRule",
       "A full target wins with one own marble in it, or only with all",
       {"filled", "own"},
       [](const Rules& rules) { return static_cast<int>(rules.win_rule); },
       [](Rules& rules, int index) { rules.win_rule = static_cast<WinRule>(index); }},
      {"RoundLimit",
       "Rounds after which the least distance wins; 0 for no limit",
       {},
       [](const Rules& rules) { return rules.round_limit; },
       [](Rules& rules, int count) { rules.round_limit = count; }},
      {"Teams",
       "Partners: seats across the board with 4 or 6 players, or every other seat with 6",
       {"none", "opposite", "alternate"},
       [](const Rules& rules) { return static_cast<int>(rules.teams); },
       [](Rules& rules, int index) { rules.teams = static_cast<Teams>(index); },
       true},
      {"PlayOn",
       "When a side finishes, the game ends, the round is played out, or the rest play for places",
       {"off", "round", "places"},
       [](const Rules& rules) { return static_cast<int>(rules.play_on); },
       [](Rules& rules, int index) { rules.play_on = static_cast<PlayOn>(index); },
       true},
  }};
  return kOptions;
}

const RuleOption* FindRuleOption(absl::string_view name) {
  for (const RuleOption& option : RuleOptions()) {
    if (absl::EqualsIgnoreCase(option.name, name)) return &option;
  }
  return nullptr;
}

absl::Status SetRule(Rules& rules, absl::string_view name, absl::string_view value) {
  const RuleOption* option = FindRuleOption(name);
  if (option == nullptr) {
    std::vector<absl::string_view> names;
    for (const RuleOption& known : RuleOptions()) names.push_back(known.name);
    return Invalid(Quoted(name), " is not a rule; expected ", Alternatives(names));
  }
  if (option->values.empty()) {
    const absl::StatusOr<int> count = ParseNumber(option->name, value, 0, kMaxRoundLimit);
    if (count.ok()) option->set(rules, *count);
    return count.status();
  }
  const auto found = std::ranges::find_if(option->values, [value](absl::string_view known) {
    return absl::EqualsIgnoreCase(known, value);
  });
  if (found == option->values.end()) {
    return Invalid(option->name, " cannot be ", Quoted(value), "; expected ",
                   Alternatives(option->values));
  }
  option->set(rules, static_cast<int>(found - option->values.begin()));
  return absl::OkStatus();
}

NamedRules SplitRules(absl::string_view text) {
  NamedRules named;
  for (const absl::string_view word :
       absl::StrSplit(text, absl::ByAnyChar(" \t,;"), absl::SkipEmpty())) {
    named.push_back(absl::StrSplit(word, absl::MaxSplits('=', 1)));
  }
  return named;
}

NamedRules ChangedRules(const Rules& rules) {
  NamedRules changed;
  for (const RuleOption& option : RuleOptions()) {
    if (option.get(rules) != option.get(Rules{})) {
      changed.emplace_back(option.name, option.ValueIn(rules));
    }
  }
  return changed;
}

}  // namespace starhop
