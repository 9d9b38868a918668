#include "tuning/tune/flags.h"

#include <algorithm>
#include <iostream>
#include <limits>

#include <absl/strings/numbers.h>

#include "cli/flag_error.h"
#include "platform/cores.h"
#include "search/eval/network_library.h"
#include "search/player.h"

namespace starhop {

namespace po = boost::program_options;

Flags::Flags(std::string usage, std::vector<std::string> arguments)
    : usage_(std::move(usage)), arguments_(std::move(arguments)), options_("Flags", 100) {
  options_.add_options()("help,h", "Print this");
}

void Flags::AddText(const char* name, std::string& value, const char* kind, const char* help) {
  auto* semantic = po::value(&value)->value_name(kind);
  options_.add_options()(
      name, value.empty() ? semantic->required() : semantic->default_value(value), help);
}

void Flags::AddParsed(const char* name, const std::string& usual, const char* kind,
                      const char* help, std::function<absl::Status(const std::string&)> read) {
  const auto text = std::make_shared<std::string>();
  options_.add_options()(name, po::value(text.get())->value_name(kind)->default_value(usual), help);
  AddCheck([text, read = std::move(read)] { return read(*text); });
}

void Flags::AddPairs(const char* name, const char* help,
                     std::function<absl::Status(const std::string&, const std::string&)> read) {
  const auto pairs = std::make_shared<std::vector<std::string>>();
  options_.add_options()(name, po::value(pairs.get())->value_name("NAME=VALUE"), help);
  AddCheck([name, pairs, read = std::move(read)] {
    for (const std::string& pair : *pairs) {
      const std::size_t equals = pair.find('=');
      if (equals == std::string::npos)
        return Invalid("--", name, " cannot be ", Quoted(pair), "; expected NAME=VALUE");
      STARHOP_RETURN_IF_ERROR(read(pair.substr(0, equals), pair.substr(equals + 1)));
    }
    return absl::OkStatus();
  });
}

void Flags::AddSeed(std::optional<std::uint64_t>& seed) {
  AddParsed("seed", "", "N", "Decides every random choice; by default a fresh one for a new run",
            [&seed](const std::string& text) {
              if (text.empty()) return absl::OkStatus();
              if (std::int64_t number = 0; absl::SimpleAtoi(text, &number) && number >= 0) {
                seed = number;
                return absl::OkStatus();
              }
              return Invalid("--seed cannot be ", Quoted(text), "; expected 0 to ",
                             std::numeric_limits<std::int64_t>::max());
            });
}

void Flags::AddThreads(int& threads) {
  threads = std::min(UsableCores(), Player::MaxThreads());
  AddNumber("threads", threads, 1, Player::MaxThreads(), "Cores to use");
}

void Flags::AddRules(Rules& rules) {
  AddNumber("players", rules.players, 2, kMaxSeats, "2, 3, 4 or 6");
  AddPairs("rule", "A house rule; repeatable",
           [&rules](const std::string& name, const std::string& value) {
             return SetRule(rules, name, value);
           });
  AddCheck([&rules] { return CheckRules(rules); });
}

void Flags::AddNetwork(const char* name, std::shared_ptr<const Network>& network,
                       const Rules& rules, const char* help) {
  AddParsed(name, "embedded", "FILE", help, [&network, &rules](const std::string& choice) {
    if (choice == "classical") return absl::OkStatus();
    if (choice != "embedded") return ReadNetworkFile(choice, network);
    const NetworkLibrary library;
    if (const Network* found = library.Strongest(rules, EvalKind::kAuto))
      network = std::make_shared<Network>(*found);
    return absl::OkStatus();
  });
}

void Flags::AddFiles(std::vector<std::filesystem::path>& files, const char* extension) {
  const auto names = std::make_shared<std::vector<std::string>>();
  hidden_.add_options()("files", po::value(names.get()));
  positional_.add("files", -1);
  AddCheck([&files, extension, names] {
    for (const std::string& name : *names) {
      std::error_code not_a_folder;
      std::vector<std::filesystem::path> inside;
      for (const auto& entry : std::filesystem::directory_iterator(name, not_a_folder)) {
        if (entry.path().extension() == extension) inside.push_back(entry.path());
      }
      if (not_a_folder) inside = {name};
      std::ranges::sort(inside);
      files.insert(files.end(), inside.begin(), inside.end());
    }
    return files.empty()
               ? Invalid("no input given; expected ", extension, " files, or folders of them")
               : absl::OkStatus();
  });
}

absl::StatusOr<bool> Flags::Parse() {
  try {
    po::options_description all;
    all.add(options_).add(hidden_);
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    po::store(
        po::command_line_parser(arguments_).options(all).positional(positional_).style(style).run(),
        values_);
    if (values_.count("help") > 0) {
      std::cout << "Usage: starhop-tune " << usage_ << "\n\n" << options_ << note_;
      return false;
    }
    po::notify(values_);
  } catch (po::error& error) {
    return Invalid(FlagErrorText(error));
  }
  for (const auto& check : checks_) STARHOP_RETURN_IF_ERROR(check());
  return true;
}

}  // namespace starhop
