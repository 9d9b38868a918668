#include "gui/server/engines/catalog.h"

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "protocol/client/engine.h"

namespace starhop::gui {
namespace {

using client::EngineOption;

std::optional<int> HighestLevel(const EngineEntry& entry) {
  const EngineOption* option = entry.Find(kLevelOption);
  if (option == nullptr || !option->max) return std::nullopt;
  return static_cast<int>(std::clamp<double>(*option->max, 0, kHighestLevel));
}

absl::Status CheckPlayable(const EngineEntry& entry, const Rules& rules) {
  for (const auto& [name, value] : ChangedRules(rules)) {
    const EngineOption* option = entry.Find(name);
    if (option == nullptr || !option->CommandFor(value).ok()) {
      return Invalid(entry.name, " cannot play with ", name, " set to ", value);
    }
  }
  return absl::OkStatus();
}

absl::Status CheckOptions(const EngineEntry& entry, const Allowance& allowance, Player& player) {
  OptionValues checked;
  for (const auto& [name, value] : player.options) {
    const EngineOption* declared = entry.Find(name);
    const auto option = declared == nullptr ? std::nullopt : Offered(*declared, allowance);
    if (!option) {
      return Invalid(entry.name, " has no option ", Quoted(name), " that a page may set");
    }
    if (const auto command = option->CommandFor(value); !command.ok()) {
      return Invalid(entry.name, " ", command.status().message());
    }
    std::int64_t number = 0;
    if (option->type == "spin" && !absl::SimpleAtoi(value, &number)) {
      return Invalid(option->name, " must be a whole number");
    }
    checked[option->name] = option->type == "spin" ? absl::StrCat(number) : value;
  }
  player.options = std::move(checked);
  return absl::OkStatus();
}

Json OptionJson(const EngineOption& option) {
  Json json = {{"name", option.name}, {"type", option.type}, {"default", option.default_value}};
  if (option.min) json["min"] = *option.min;
  if (option.max) json["max"] = *option.max;
  if (option.type == "combo") json["choices"] = option.choices;
  return json;
}

}  // namespace

const EngineOption* EngineEntry::Find(absl::string_view option) const {
  const auto found = std::ranges::find_if(options, [&](const EngineOption& known) {
    return absl::EqualsIgnoreCase(known.name, option);
  });
  return found == options.end() ? nullptr : &*found;
}

absl::StatusOr<Catalog> Catalog::Probe(std::vector<EngineEntry> entries) {
  Catalog catalog({});
  for (EngineEntry& entry : entries) {
    if (catalog.Find(entry.name) != nullptr) {
      return Invalid("two engines are named ", Quoted(entry.name));
    }
    client::Engine engine({.command = entry.command});
    if (const absl::Status status = engine.Start({}); !status.ok()) {
      return Invalid("engine ", Quoted(entry.name), " ", status.message());
    }
    entry.options.assign(engine.options().begin(), engine.options().end());
    catalog.entries_.push_back(std::move(entry));
  }
  return catalog;
}

const EngineEntry* Catalog::Find(absl::string_view name) const {
  for (const EngineEntry& entry : entries_) {
    if (absl::EqualsIgnoreCase(entry.name, name)) return &entry;
  }
  return nullptr;
}

absl::Status Catalog::Check(Player& player, const Rules& rules, const Allowance& allowance) const {
  if (!player.is_engine()) return absl::OkStatus();
  const EngineEntry* entry = Find(player.engine);
  if (entry == nullptr) {
    std::vector<absl::string_view> names;
    names.reserve(entries_.size());
    for (const EngineEntry& known : entries_) names.emplace_back(known.name);
    return Invalid("there is no engine ", Quoted(player.engine), "; expected ",
                   Alternatives(names));
  }
  player.engine = entry->name;
  STARHOP_RETURN_IF_ERROR(CheckPlayable(*entry, rules));
  if (player.move_time > allowance.move_time) {
    return Invalid("move_time may be ", allowance.move_time.count(), " at most");
  }
  const std::optional<int> highest = HighestLevel(*entry);
  if (!player.level && entry->name == kBuiltInEngine) player.level = kMedium.level;
  if (!highest) player.level.reset();
  if (player.level > highest) return Invalid("level must be from 0 to ", *highest);
  return CheckOptions(*entry, allowance, player);
}

Json Catalog::Describe(const Allowance& allowance) const {
  Json engines;
  for (const EngineEntry& entry : entries_) {
    Json& json = engines.emplace_back();
    json["name"] = entry.name;
    if (const std::optional<int> highest = HighestLevel(entry)) json["max_level"] = *highest;
    Json& options = json["options"] = Json::array();
    for (const EngineOption& declared : entry.options) {
      std::optional<EngineOption> option = Offered(declared, allowance);
      if (!option) continue;
      if (entry.name == kBuiltInEngine && option->name == kVarietyOption)
        option->default_value = "true";
      options.push_back(OptionJson(*option));
    }
  }
  return engines;
}

}  // namespace starhop::gui
