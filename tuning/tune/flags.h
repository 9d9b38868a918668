// One subcommand's command line: its flags, declared once for both parsing and --help.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <boost/program_options.hpp>

#include "base/text.h"
#include "engine/rules.h"
#include "search/eval/network.h"

namespace starhop {

class Flags {
 public:
  // `usage` follows the program's name in the help.
  Flags(std::string usage, std::vector<std::string> arguments);

  // What a variable holds now is its default. Parse checks the range.
  template <class Number>
  void AddNumber(const char* name, Number& value, Number least, Number most, const char* help) {
    const std::string shown = value < least ? "" : absl::StrCat(value);
    options_.add_options()(
        name, boost::program_options::value(&value)->default_value(value, shown)->value_name("N"),
        help);
    checks_.emplace_back([=, &value, usual = value] {
      if (value == usual || (value >= least && value <= most)) return absl::OkStatus();
      return Invalid("--", name, " cannot be ", value, "; expected ", least, " to ", most);
    });
  }

  // Required if `value` is empty now.
  void AddText(const char* name, std::string& value, const char* kind, const char* help);

  // `read` gets the flag's text, or else `usual`.
  void AddParsed(const char* name, const std::string& usual, const char* kind, const char* help,
                 std::function<absl::Status(const std::string&)> read);

  // A repeatable NAME=VALUE.
  void AddPairs(const char* name, const char* help,
                std::function<absl::Status(const std::string&, const std::string&)> read);

  // Stays empty unless it is given.
  void AddSeed(std::optional<std::uint64_t>& seed);
  void AddThreads(int& threads);
  void AddRules(Rules& rules);
  // `rules` picks among the embedded ones, so add them first.
  void AddNetwork(const char* name, std::shared_ptr<const Network>& network, const Rules& rules,
                  const char* help);
  // The words that are not flags: files, or folders to take the files with this extension from.
  void AddFiles(std::vector<std::filesystem::path>& files, const char* extension);

  // For the end of --help.
  void AddNote(const std::string& note) { note_ += "\n" + note + "\n"; }

  // Runs after the flags added before it are read.
  void AddCheck(std::function<absl::Status()> check) { checks_.push_back(std::move(check)); }

  // For checks: whether the command line has this flag.
  bool IsGiven(const char* name) const { return !values_[name].defaulted(); }

  // False if it only printed the help.
  absl::StatusOr<bool> Parse();

 private:
  std::string usage_;
  std::string note_;
  std::vector<std::string> arguments_;
  boost::program_options::options_description options_;
  boost::program_options::options_description hidden_;
  boost::program_options::positional_options_description positional_;
  boost::program_options::variables_map values_;
  std::vector<std::function<absl::Status()>> checks_;
};

}  // namespace starhop
