#include "tuning/match/records/annotation.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>

#include "engine/notation.h"
#include "engine/review/summary.h"

namespace starhop::match {
namespace {

// Starts our part of a comment, so that a second review can find it.
constexpr char kCoachSays[] = "Coach: ";

// By verdict: PGN's ?!, ? and ??.
constexpr std::array kVerdictGlyphs = {0, 0, 6, 2, 4};

std::string Sentences(const ExplainedMove& move) {
  std::string text;
  for (const Reason& reason : move.reasons) absl::StrAppend(&text, " ", reason.sentence);
  return text;
}

std::string ChanceChange(const Explanation& move, Seat mover) {
  return absl::StrFormat("chance %d%% to %d%%", (move.chances_before[mover] + 5) / 10,
                         (move.chances_after[mover] + 5) / 10);
}

std::string CoachComment(const Position& position, const Explanation& move) {
  std::string text = absl::StrCat(kCoachSays, starhop::NameOf(move.verdict));
  if (move.verdict >= Verdict::kInaccuracy) {
    absl::StrAppendFormat(&text, " (%.2f moves lost, %s)", move.loss / 100.0,
                          ChanceChange(move, position.turn()));
  }
  absl::StrAppend(&text, ".", Sentences(move.played));
  if (move.better && move.verdict >= Verdict::kInaccuracy) {
    absl::StrAppend(&text, " Better was ", RouteText(position, move.better->move), ".",
                    Sentences(*move.better));
  }
  return text;
}

// Removes what an earlier review added to `comment`, and returns the glyph of its verdict.
std::optional<int> EraseCoachComment(std::string& comment) {
  for (std::size_t verdict = 0; verdict < kVerdictNames.size(); ++verdict) {
    const std::string start = absl::StrCat(kCoachSays, kVerdictNames[verdict]);
    // People write "Coach: good idea" too.
    for (const char* next : {".", " ("}) {
      const std::size_t found = comment.rfind(start + next);
      if (found == std::string::npos) continue;
      comment.erase(found);
      absl::StripTrailingAsciiWhitespace(&comment);
      return kVerdictGlyphs[verdict];
    }
  }
  return std::nullopt;
}

void AnnotateMove(RecordedMove& played, const Position& position, const Explanation& move) {
  std::optional<int> old_glyph = EraseCoachComment(played.comment);
  for (std::string& comment : played.more_comments) {
    if (!old_glyph) old_glyph = EraseCoachComment(comment);
  }
  std::erase(played.more_comments, "");
  absl::StrAppend(&played.comment, played.comment.empty() ? "" : " ", CoachComment(position, move));
  if (played.glyph == 0 || played.glyph == old_glyph) {
    played.glyph = kVerdictGlyphs[static_cast<std::size_t>(move.verdict)];
  }
}

// "round 12, c1-e5: blunder, chance 61% to 24%".
std::string TurningPointText(const GameRecord& game, std::span<const Explanation> moves,
                             const SeatReview& seat) {
  if (!seat.turning_point) return "none";
  Position position = game.start;
  for (const Explanation& move : moves.first(*seat.turning_point)) position.Play(move.played.move);
  const Explanation& move = moves[*seat.turning_point];
  return absl::StrFormat("round %d, %s: %s, %s", position.round(),
                         RouteText(position, move.played.move), starhop::NameOf(move.verdict),
                         ChanceChange(move, position.turn()));
}

std::string AccuracyText(const SeatReview& seat) {
  return seat.accuracy ? absl::StrFormat("%.1f", *seat.accuracy) : "-";
}

}  // namespace

void Annotate(GameRecord& game, std::span<const Explanation> moves, absl::string_view annotator) {
  Position position = game.start;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    AnnotateMove(game.moves[index], position, moves[index]);
    position.Play(game.moves[index].move);
  }
  const auto set_tag = [&](const std::string& name, absl::string_view value) {
    std::erase_if(game.tags, [&](auto& tag) { return absl::EqualsIgnoreCase(tag.name, name); });
    game.tags.push_back({name, std::string(value)});
  };
  set_tag("Coach", annotator);
  const BySeat<SeatReview> seats = SumUp(game.start, moves);
  for (Seat seat = 0; seat < game.start.players(); ++seat) {
    const std::string prefix = SeatTag(seat, game.start.players());
    set_tag(prefix + "Accuracy", AccuracyText(seats[seat]));
    set_tag(prefix + "TurningPoint", TurningPointText(game, moves, seats[seat]));
  }
}

std::vector<std::string> ReviewLines(const GameRecord& game, std::span<const Explanation> moves) {
  std::vector<std::string> lines;
  const BySeat<SeatReview> seats = SumUp(game.start, moves);
  for (Seat seat = 0; seat < game.start.players(); ++seat) {
    const auto count = [&](Verdict verdict) {
      return seats[seat].verdicts[static_cast<std::size_t>(verdict)];
    };
    const std::string& name = game.names[seat];
    lines.push_back(absl::StrFormat(
        "  %c%s: accuracy %s, inaccuracies %d, mistakes %d, blunders %d", SeatLetter(seat),
        name.empty() || name == "?" ? "" : " (" + name + ")", AccuracyText(seats[seat]),
        count(Verdict::kInaccuracy), count(Verdict::kMistake), count(Verdict::kBlunder)));
    lines.push_back("    turning point: " + TurningPointText(game, moves, seats[seat]));
  }
  return lines;
}

}  // namespace starhop::match
