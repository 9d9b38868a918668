#include "engine/pgn_writer.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/notation.h"
#include "engine/pgn_comment.h"
#include "engine/text_reader.h"

namespace starhop {
namespace {

constexpr std::size_t kLineWidth = 79;

std::string OneLine(absl::string_view text) { return WithoutControls(ValidUtf8(text)); }

// Tools that search every line for tags must find none in a comment, hence no double quotes.
std::string Braced(absl::string_view comment) {
  return absl::StrCat(
      "{", absl::StrReplaceAll(OneLine(comment), {{"{", "("}, {"}", ")"}, {"\"", "'"}}), "}");
}

// A reader would take a tag of this name for the game's start or rules.
bool SetsUpGame(absl::string_view name, bool is_version_1) {
  const auto is = [name](absl::string_view other) { return absl::EqualsIgnoreCase(name, other); };
  const RuleOption* rule = FindRuleOption(name);
  if (is("Places") || (rule != nullptr && rule->is_newer_than_version_1)) return !is_version_1;
  return is("FEN") || is("SetUp") || rule != nullptr;
}

std::vector<PgnTag> TagsOf(const GameRecord& game) {
  const Rules& rules = game.start.rules();
  const bool is_version_1 = rules.ends_at_first_finish();
  std::vector<PgnTag> tags = {
      {"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}};
  for (PgnTag& tag : tags) {
    if (const PgnTag* given = FindTag(game.tags, tag.name)) tag.value = given->value;
  }
  for (Seat seat = 0; seat < rules.players; ++seat) {
    const std::string& name = game.names[seat];
    tags.push_back({SeatTag(seat, rules.players), name.empty() ? "?" : name});
  }
  tags.push_back({"Result", PgnResult(game.result, rules.players)});
  const std::size_t roster = tags.size();
  tags.push_back({"Variant", "Chinese Checkers"});
  tags.push_back({"FormatVersion", absl::StrCat(is_version_1 ? 1 : kPgnVersion)});
  tags.push_back({"Rules", RulesText(rules)});
  if (game.start != Position(rules)) {
    tags.push_back({"SetUp", "1"});
    tags.push_back({"FEN", FenOf(game.start)});
  }
  tags.push_back({"PlyCount", absl::StrCat(game.moves.size())});
  if (game.result.places[0] != 0)
    tags.push_back({"Places", PlacesText(game.result.places, rules.players)});
  if (!game.termination.empty()) tags.push_back({"Termination", game.termination});
  if (!game.reason.empty()) tags.push_back({"Reason", game.reason});
  for (PgnTag tag : game.tags) {
    std::erase_if(tag.name,
                  [](char letter) { return !absl::ascii_isalnum(letter) && letter != '_'; });
    if (tag.name.empty() || SetsUpGame(tag.name, is_version_1) ||
        FindTag(tags, tag.name) != nullptr)
      continue;
    tags.push_back(std::move(tag));
  }
  std::sort(tags.begin() + roster, tags.end(),
            [](const PgnTag& a, const PgnTag& b) { return a.name < b.name; });
  return tags;
}

// Fills lines with words, and splits only a word that no line could hold.
class Paragraph {
 public:
  explicit Paragraph(std::string& text) : text_(text), line_start_(text.size()) {}

  void Add(absl::string_view word) {
    if (word.size() <= kLineWidth) return Place(word);
    for (const absl::string_view part : absl::StrSplit(word, ' ', absl::SkipEmpty())) Place(part);
  }

 private:
  void Place(absl::string_view word) {
    const std::size_t used = text_.size() - line_start_;
    // Readers skip a line that starts with %, even inside a comment.
    if (used > 0 && used + 1 + word.size() > kLineWidth && word[0] != '%') {
      text_ += '\n';
      line_start_ = text_.size();
    } else if (used > 0) {
      text_ += ' ';
    }
    absl::StrAppend(&text_, word);
  }

  std::string& text_;
  std::size_t line_start_;
};

void AddComments(std::span<const std::string> comments, std::vector<std::string>& words) {
  for (const std::string& comment : comments) words.push_back(Braced(comment));
}

void AddMoves(Position position, std::span<const RecordedMove> moves,
              std::vector<std::string>& words) {
  bool follows_a_move = false;
  for (const RecordedMove& played : moves) {
    std::string number;
    if (position.turn() == 0 || !follows_a_move) {
      number = absl::StrCat(position.round(), position.turn() == 0 ? ". " : "... ");
    }
    words.push_back(number + RouteText(position, played.move));
    const std::size_t before_notes = words.size();
    if (played.glyph != 0) words.push_back(absl::StrCat("$", played.glyph));
    for (const int glyph : played.more_glyphs) words.push_back(absl::StrCat("$", glyph));
    if (const std::string comment = CommentOn(played); !comment.empty()) {
      words.push_back(Braced(comment));
    }
    AddComments(played.more_comments, words);
    for (const Variation& variation : played.variations) {
      const std::size_t first = words.size();
      AddComments(variation.comments, words);
      AddMoves(position, variation.moves, words);
      if (words.size() > first) {
        words[first].insert(0, 1, '(');
        words.back() += ')';
      }
      AddComments(variation.comments_after, words);
    }
    follows_a_move = words.size() == before_notes;
    position.Play(played.move);
  }
}

}  // namespace

std::string PgnOf(const GameRecord& game) {
  std::string text;
  for (const PgnTag& tag : TagsOf(game)) {
    absl::StrAppend(&text, "[", tag.name, " \"",
                    absl::StrReplaceAll(OneLine(tag.value), {{"\\", "\\\\"}, {"\"", "\\\""}}),
                    "\"]\n");
  }
  text += '\n';

  std::vector<std::string> words;
  AddComments(game.comments, words);
  AddMoves(game.start, game.moves, words);
  words.push_back(PgnResult(game.result, game.start.players()));
  Paragraph paragraph(text);
  for (const std::string& word : words) paragraph.Add(word);
  text += "\n\n";
  return text;
}

}  // namespace starhop
