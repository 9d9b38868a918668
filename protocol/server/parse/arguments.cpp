#include "protocol/server/parse/arguments.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include "api/bench.h"
#include "protocol/server/parse/dialect.h"

namespace starhop {
namespace {

constexpr std::int64_t kMostNodes = 1'000'000'000'000;

OptionRequest RequestFor(const api::Option& option, absl::string_view value) {
  const bool is_empty =
      option.type == api::Option::Type::kString && absl::EqualsIgnoreCase(value, kEmptyString);
  return {option.name, std::string(is_empty ? "" : value)};
}

}  // namespace

absl::StatusOr<OptionRequest> ParseSetOption(const api::OptionTable& options, Words words) {
  if (words.empty() || !absl::EqualsIgnoreCase(words[0], "name")) {
    return Unexpected(words, "setoption", "name N value V");
  }
  const auto value_word = std::ranges::find_if(
      words, [](absl::string_view word) { return absl::EqualsIgnoreCase(word, "value"); });
  const std::string name = absl::StrJoin(words.begin() + 1, value_word, " ");
  const Words value = value_word == words.end() ? Words() : Words(value_word + 1, words.end());
  if (const api::Option* option = options.Find(name)) return RequestFor(*option, TextOf(value));
  return Invalid(Quoted(name),
                 " is not an option; expected a name that help lists, then value and the value");
}

absl::StatusOr<OptionRequest> ParseAssignment(const api::OptionTable& options,
                                              absl::string_view name_equals_value) {
  const std::size_t equals = name_equals_value.find('=');
  const api::Option* option =
      options.Find(absl::StripAsciiWhitespace(name_equals_value.substr(0, equals)));
  if (option == nullptr || equals == absl::string_view::npos) {
    return Invalid(Quoted(name_equals_value),
                   " sets no option; expected Name=Value, with a name that ",
                   "the command help lists");
  }
  return RequestFor(*option, absl::StripAsciiWhitespace(name_equals_value.substr(equals + 1)));
}

absl::StatusOr<ExplainRequest> ParseExplain(Words words) {
  ExplainRequest request;
  if (!words.empty() && words[0] != "nodes") {
    request.move = words[0];
    words = words.subspan(1);
  }
  if (words.empty()) return request;
  if (words[0] != "nodes") return Unexpected(words, "the move", "nodes or nothing");
  if (words.size() < 2 || !absl::SimpleAtoi(words[1], &request.nodes) || request.nodes < 1 ||
      request.nodes > kMostNodes) {
    return Unexpected(words.subspan(1), "nodes", absl::StrCat("1 to ", kMostNodes));
  }
  if (words.size() > 2) return Unexpected(words.subspan(2), "the nodes", "nothing");
  return request;
}

absl::StatusOr<Limits> ParseSolve(Words words) {
  Limits limits;
  for (absl::string_view after = "solve"; !words.empty(); words = words.subspan(2)) {
    const bool is_time = words[0] == "movetime";
    if (!is_time && words[0] != "nodes")
      return Unexpected(words, after, "movetime, nodes or nothing");
    std::int64_t number = 0;
    if (words.size() < 2 || !absl::SimpleAtoi(words[1], &number)) {
      return Unexpected(words.subspan(1), words[0], "a whole number of up to 18 digits");
    }
    if (is_time) {
      limits.move_time = Milliseconds(number);
    } else {
      limits.nodes = number;
    }
    after = words[1];
  }
  return limits;
}

absl::StatusOr<int> ParseBenchDepth(Words words) {
  if (words.empty()) return api::kFullBenchDepth;
  if (words.size() > 1) return Unexpected(words.subspan(1), "the depth of bench", "nothing");
  return ParseNumber("the depth of bench", words[0], 1, api::kFullBenchDepth);
}

}  // namespace starhop
