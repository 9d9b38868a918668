#include "tuning/match/setup/settings.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "base/text.h"
#include "engine/text_reader.h"
#include "tuning/match/setup/schedule.h"

namespace starhop::match {
namespace {

absl::Status CheckRange(absl::string_view what, std::int64_t value, std::int64_t least,
                        std::int64_t most) {
  if (value >= least && value <= most) return absl::OkStatus();
  return Invalid(what, " is ", value, "; expected ", least, " to ", most);
}

}  // namespace

OpeningSettings::Kind OpeningSettings::KindOf(absl::string_view path) {
  return absl::EndsWithIgnoreCase(path, ".pgn") ? Kind::kPgn : Kind::kEpd;
}

absl::Status CheckEntrant(const Entrant& entrant, const Rules& rules) {
  const std::string who = "engine " + Quoted(NameOf(entrant));
  if (entrant.setup.command.program.empty()) return Invalid(who, " needs cmd=PROGRAM");
  if (const absl::Status name = CheckUtf8(entrant.name); !name.ok()) {
    return Invalid("the name of ", who, ": ", name.message());
  }
  if (entrant.allowance.Text().empty()) {
    return Invalid(who, " has no limit; give it, or -each, one of tc=, st=, nodes= and depth=");
  }
  if (entrant.allowance.clock && entrant.allowance.move_time) {
    return Invalid(who, " has both tc and st; expected one of them");
  }
  for (const auto& [name, value] : entrant.setup.options) {
    const RuleOption* rule = FindRuleOption(name);
    if (rule != nullptr && !absl::EqualsIgnoreCase(rule->ValueIn(rules), value)) {
      return Invalid(who, " sets the rule ", rule->name, " for itself alone; use -rule ",
                     rule->name, "=", value, ", which tells the referee too");
    }
  }
  return absl::OkStatus();
}

absl::Status CheckSprt(const Sprt& sprt, int engines, const Rules& rules) {
  if (engines != 2) return Invalid("-sprt compares two engines, and there are ", engines);
  if (sprt.model != Sprt::Model::kLogistic && rules.sides() != 2) {
    return Invalid("-sprt: model=", sprt.model_name(),
                   " is defined for two players only, or two teams");
  }
  const absl::Status status = sprt.Check(ContendersUnder(rules));
  return status.ok() ? status : Invalid("-sprt: ", status.message());
}

absl::Status CheckSettings(const MatchSettings& settings) {
  const int engines = static_cast<int>(settings.engines.size());
  STARHOP_RETURN_IF_ERROR(CheckRules(settings.rules));
  STARHOP_RETURN_IF_ERROR(CheckRange("the number of engines", engines, 2, kMostEngines));
  for (const Entrant& entrant : settings.engines) {
    STARHOP_RETURN_IF_ERROR(CheckEntrant(entrant, settings.rules));
  }
  STARHOP_RETURN_IF_ERROR(CheckRange("-seeds", settings.leaders, 1, engines - 1));
  STARHOP_RETURN_IF_ERROR(CheckRange("the number of rounds", settings.rounds, 1, kMostRounds));
  STARHOP_RETURN_IF_ERROR(CheckRange("-concurrency", settings.concurrency, 1, kMostConcurrency));
  STARHOP_RETURN_IF_ERROR(
      CheckRange("-maxmoves", settings.adjudication.most_rounds, 1, kMostGameRounds));
  STARHOP_RETURN_IF_ERROR(CheckRange("the shard count", settings.shard.count, 1, kMostRounds));
  STARHOP_RETURN_IF_ERROR(CheckRange("the shard", settings.shard.number, 1, settings.shard.count));
  if (settings.sprt) {
    STARHOP_RETURN_IF_ERROR(CheckSprt(*settings.sprt, engines, settings.rules));
  }
  if (!settings.swap_seats && settings.sprt) {
    return Invalid(
        "-noswap would make -sprt test the worth of a seat along with the engines; drop one of "
        "them");
  }
  if (!settings.swap_seats && settings.format == Format::kRoundRobin && engines > 2 &&
      settings.rules.sides() > 2) {
    return Invalid(
        "-noswap is for engines that meet in pairs; with this many players add -tournament "
        "gauntlet");
  }
  if (settings.record.path.empty() && (settings.record.resume || settings.shard.count > 1)) {
    return Invalid(settings.record.resume ? "-resume" : "-shard",
                   " needs -pgnout file=FILE, where the match is kept");
  }
  return absl::OkStatus();
}

absl::Status FromEngine(absl::string_view name, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), absl::StrCat("engine ", Quoted(name), " ", status.message())};
}

std::string SetupText(const Entrant& entrant) {
  const ProcessSetup& command = entrant.setup.command;
  std::string text = "cmd=" + command.program;
  for (const std::string& argument : command.arguments) absl::StrAppend(&text, " arg=", argument);
  if (!command.directory.empty()) absl::StrAppend(&text, " dir=", command.directory);
  for (const auto& [name, value] : entrant.setup.options) {
    absl::StrAppend(&text, " option.", name, "=", value);
  }
  for (const std::string& line : entrant.setup.first_lines)
    absl::StrAppend(&text, " initstr=", line);
  if (entrant.setup.ponder) text += " ponder";
  if (entrant.setup.white_pov) text += " whitepov";
  return absl::StrCat(text, " ", entrant.allowance.Text());
}

std::string NameOf(const Entrant& entrant) {
  const std::string& program = entrant.setup.command.program;
  std::string name =
      ValidUtf8(entrant.name.empty() ? program.substr(program.rfind('/') + 1) : entrant.name);
  std::ranges::replace_if(name, absl::ascii_iscntrl, ' ');
  return name;
}

std::vector<std::string> DistinctNames(const std::vector<Entrant>& engines) {
  std::vector<std::string> names;
  for (const Entrant& entrant : engines) {
    std::string name = NameOf(entrant);
    for (int copy = 2; std::ranges::count(names, name) > 0; ++copy) {
      name = absl::StrCat(NameOf(entrant), "-", copy);
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace starhop::match
