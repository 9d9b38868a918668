#include "protocol/client/explanation.h"

#include <algorithm>

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>

#include "base/text.h"
#include "engine/notation.h"

namespace starhop::client {
namespace {

// Reads the lines of one answer. Each method takes the words after its keyword, and returns whether
// they make sense.
class AnswerReader {
 public:
  using Words = std::span<const absl::string_view>;

  explicit AnswerReader(const Position& position) : position_(position) {}

  bool Read(Words words) {
    if (words.empty()) return true;
    if (words[0] == "move") return ReadHeading(words);
    if (!started_) return false;
    if (words[0] == "chances") return ReadChances(words.subspan(1));
    if (words[0] != "better") return ReadDetail(words, explanation_.played);
    words = words.subspan(1);
    if (!words.empty() && words[0] == "move") return ReadMove(words, explanation_.better.emplace());
    return !words.empty() && explanation_.better && ReadDetail(words, *explanation_.better);
  }

  bool started() const { return started_; }
  const Explanation& explanation() const { return explanation_; }

 private:
  // Empty if `key` is missing or last.
  static absl::string_view ValueOf(Words words, absl::string_view key) {
    const auto found = std::ranges::find(words, key);
    return words.end() - found < 2 ? "" : found[1];
  }

  bool ReadMove(Words words, ExplainedMove& explained) const {
    const absl::StatusOr<Move> move = ParseMove(position_, ValueOf(words, "move"));
    if (move.ok()) explained.move = *move;
    return move.ok();
  }

  bool ReadHeading(Words words) {
    const auto* verdict = std::ranges::find(kVerdictNames, ValueOf(words, "verdict"));
    if (started_ || verdict == kVerdictNames.end()) return false;
    started_ = true;
    explanation_.verdict = static_cast<Verdict>(verdict - kVerdictNames.begin());
    return ReadMove(words, explanation_.played) &&
           absl::SimpleAtoi(ValueOf(words, "loss"), &explanation_.loss) && explanation_.loss >= 0;
  }

  bool ReadChances(Words words) {
    const auto read = [&](absl::string_view key, BySeat<int>& chances) {
      auto word = std::ranges::find(words, key);
      if (words.end() - word <= position_.players()) return false;
      return std::all_of(chances.begin(), chances.begin() + position_.players(), [&](int& chance) {
        return absl::SimpleAtoi(*++word, &chance) && chance >= 0 && chance <= 1000;
      });
    };
    return read("before", explanation_.chances_before) && read("after", explanation_.chances_after);
  }

  static bool ReadDetail(Words words, ExplainedMove& explained) {
    if (words[0] != "reason" && words[0] != "mark") return true;
    if (words.size() < 3) return false;
    const absl::string_view tag = words[1];
    const Words rest = words.subspan(2);
    if (words[0] == "reason") {
      const auto* kind = std::ranges::find(kReasonKinds, tag, &ReasonKind::name);
      const bool known = kind != kReasonKinds.end();
      explained.reasons.push_back({.tag = std::string(tag),
                                   .sentence = absl::StrJoin(rest.begin(), rest.end(), " "),
                                   .is_route = known && kind->is_route,
                                   .is_warning = known && kind->is_warning});
      return true;
    }
    const auto reason = std::ranges::find(explained.reasons, std::string(tag), &Reason::tag);
    if (reason == explained.reasons.end()) return false;
    for (const absl::string_view name : rest) {
      const std::optional<Hole> hole = ParseHole(name);
      if (!hole) return false;
      reason->holes.push_back(*hole);
    }
    return true;
  }

  const Position& position_;
  Explanation explanation_;
  bool started_ = false;
};

}  // namespace

absl::StatusOr<Explanation> ParseExplanation(const Position& position,
                                             std::span<const std::string> lines) {
  AnswerReader reader(position);
  for (const std::string& line : lines) {
    const std::vector<absl::string_view> words = SplitWords(line);
    if (words.empty() || words[0] != "explain") continue;
    if (!reader.Read(std::span(words).subspan(1))) {
      return absl::DataLossError(absl::StrCat("answers 'explain' with nonsense: ", Quoted(line)));
    }
  }
  if (!reader.started()) return absl::DataLossError("answers 'explain' without a verdict");
  return reader.explanation();
}

}  // namespace starhop::client
