#include "tuning/tune/flags.h"

#include <algorithm>
#include <iostream>
#include <limits>
#include <thread>

#include <absl/strings/str_split.h>

#include "search/eval/network_library.h"
#include "search/player.h"

namespace starhop {

namespace po = boost::program_options;

Flags::Flags(std::string usage, std::vector<std::string> arguments)
    : usage_(std::move(usage)), arguments_(std::move(arguments)), options_("Flags", 100) {
  options_.add_options()("help,h", "Print this");
}

void Flags::AddText(const char* name, std::string& value, const char* kind, const char* help,
                    bool optional) {
  auto* semantic = po::value(&value)->value_name(kind);
  if (!value.empty()) semantic->default_value(value);
  if (value.empty() && !optional) semantic->required();
  options_.add_options()(name, semantic, help);
}

void Flags::AddList(const char* name, std::vector<std::string>& values, const char* kind,
                    const char* help) {
  options_.add_options()(name, po::value(&values)->value_name(kind), help);
}

void Flags::AddSeed(std::uint64_t& seed) {
  AddNumber<std::uint64_t>("seed", seed, 0, std::numeric_limits<std::int64_t>::max(),
                           "Decides every random choice");
}

void Flags::AddThreads(int& threads) {
  threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  AddNumber("threads", threads, 1, Player::kMaxThreads, "Cores to use");
}

void Flags::AddRules(Rules& rules) {
  const auto settings = std::make_shared<std::vector<std::string>>();
  AddNumber("players", rules.players, 2, kMaxSeats, "2, 3, 4 or 6");
  AddList("rule", *settings, "NAME=VALUE", "A house rule; repeatable");
  AddCheck([&rules, settings] {
    for (const std::string& setting : *settings) {
      const std::pair<std::string, std::string> parts =
          absl::StrSplit(setting, absl::MaxSplits('=', 1));
      STARHOP_RETURN_IF_ERROR(SetRule(rules, parts.first, parts.second));
    }
    return CheckRules(rules);
  });
}

void Flags::AddNetwork(const char* name, std::shared_ptr<const Network>& network,
                       const Rules& rules, const char* help) {
  const auto choice = std::make_shared<std::string>("embedded");
  AddText(name, *choice, "FILE", help);
  AddCheck([&network, &rules, choice] {
    if (*choice == "embedded") {
      const NetworkLibrary library;
      if (const Network* found = library.Choose(rules, EvalKind::kAuto))
        network = std::make_shared<Network>(*found);
    } else if (*choice != "classical") {
      absl::StatusOr<Network> read = ReadNetworkFile(*choice);
      if (!read.ok()) return read.status();
      network = std::make_shared<Network>(*std::move(read));
    }
    return absl::OkStatus();
  });
}

void Flags::AddShards(std::vector<std::filesystem::path>& shards) {
  const auto names = std::make_shared<std::vector<std::string>>();
  hidden_.add_options()("shards", po::value(names.get()));
  positional_.add("shards", -1);
  AddCheck([&shards, names] {
    for (const std::string& name : *names) {
      std::error_code not_a_folder;
      std::vector<std::filesystem::path> inside;
      for (const auto& entry : std::filesystem::directory_iterator(name, not_a_folder)) {
        if (entry.path().extension() == ".games") inside.push_back(entry.path());
      }
      if (not_a_folder) inside = {name};
      std::ranges::sort(inside);
      shards.insert(shards.end(), inside.begin(), inside.end());
    }
    return shards.empty() ? Invalid("no shards given; expected files, or folders with .games files")
                          : absl::OkStatus();
  });
}

absl::StatusOr<bool> Flags::Parse() {
  try {
    po::options_description all;
    all.add(options_).add(hidden_);
    po::variables_map values;
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    po::store(
        po::command_line_parser(arguments_).options(all).positional(positional_).style(style).run(),
        values);
    if (values.count("help") > 0) {
      std::cout << "Usage: starhop-tune " << usage_ << "\n\n" << options_;
      return false;
    }
    po::notify(values);
  } catch (const po::error& error) {
    return Invalid(error.what());
  }
  for (const auto& check : checks_) STARHOP_RETURN_IF_ERROR(check());
  return true;
}

}  // namespace starhop
