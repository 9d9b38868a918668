#include "gui/server/engines/offered_options.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "engine/rules.h"

namespace starhop::gui {
namespace {

using Terms = std::initializer_list<absl::string_view>;

// In lower case: "NNUEEvalFile_2" has nnue, eval and file.
std::vector<std::string> WordsOfName(const std::string& name) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!absl::ascii_isalpha(name[at])) continue;
    const bool starts_word = at == 0 || !absl::ascii_isalpha(name[at - 1]) ||
                             (absl::ascii_isupper(name[at]) && (absl::ascii_islower(name[at - 1]) ||
                                                                absl::ascii_islower(name[at + 1])));
    if (starts_word) words.emplace_back();
    words.back() += absl::ascii_tolower(name[at]);
  }
  return words;
}

// Whether `word` is `term`, its plural, or a usual compound of it such as "logfile" or "hashsize".
bool IsFormOf(absl::string_view word, absl::string_view term) {
  const std::size_t at = word.find(term);
  if (at == word.npos) return false;
  const Terms before = {"",  "book", "config", "data", "debug", "eval", "log", "max",
                        "n", "net",  "nn",     "nnue", "num",   "pawn", "tb",  "weights"};
  const Terms after = {"", "s", "count", "mb", "name", "size", "table"};
  return std::ranges::count(before, word.substr(0, at)) != 0 &&
         std::ranges::count(after, word.substr(at + term.size())) != 0;
}

bool HasAnyWord(const std::string& name, Terms terms) {
  return std::ranges::any_of(WordsOfName(name), [&](const std::string& word) {
    return std::ranges::any_of(terms, [&](auto term) { return IsFormOf(word, term); });
  });
}

// "nets/big.nnue" and "/etc", but not "1/2" or "Win/Loss".
bool LooksLikePath(absl::string_view choice) {
  const std::size_t slash = choice.find_last_of("/\\");
  if (slash == choice.npos) return false;
  return choice[slash] == '\\' || choice.find_first_of("/.~") == 0 ||
         absl::StrContains(choice.substr(slash), '.');
}

bool IsSetByServer(absl::string_view name) {
  const Terms ours = {kLevelOption, "MultiPV", "Ponder", "UCI_ShowWDL"};
  return FindRuleOption(name) != nullptr ||
         std::ranges::any_of(ours, [&](auto one) { return absl::EqualsIgnoreCase(name, one); });
}

}  // namespace

std::optional<client::EngineOption> Offered(client::EngineOption option,
                                            const Allowance& allowance) {
  const bool is_closed = option.type == "check" || option.type == "spin" ||
                         (option.type == "combo" && !option.choices.empty());
  const bool touches_files =
      HasAnyWord(option.name, {"file", "path", "dir", "directory", "folder", "log", "logging"}) ||
      std::ranges::any_of(option.choices, LooksLikePath);
  if (!is_closed || IsSetByServer(option.name) || touches_files) return std::nullopt;
  const auto bound = [&](double most) {
    option.min = option.min.value_or(1);
    option.max = std::max(*option.min, std::min(option.max.value_or(most), most));
  };
  if (option.type != "spin") return option;
  if (HasAnyWord(option.name, {"hash", "memory", "cache"})) bound(allowance.hash_mib);
  if (HasAnyWord(option.name, {"thread", "cores", "cpus"})) bound(allowance.threads);
  return option;
}

}  // namespace starhop::gui
