#include "search/coach/reasons.h"

#include <algorithm>
#include <functional>

#include "search/coach/wording.h"

namespace starhop::coach {
namespace {

constexpr std::size_t kMostReasons = 3;
constexpr int kTurnsCompared = 4;
constexpr int kTempting = 30;  // The weight of a merit that even a poor move is given credit for

// Leaves the weightiest first.
void KeepBest(std::vector<Reason>& reasons, std::size_t most) {
  std::ranges::stable_sort(reasons, std::greater(), &Reason::weight);
  reasons.resize(std::min(reasons.size(), most));
}

bool IsMinor(const Reason& reason) { return reason.weight < kNotable; }

// The rows that `seat` gains in the first `plies` of a line.
int RowsIn(const Position& position, const Line& line, int plies, Seat seat) {
  int rows = 0;
  for (int ply = 0; ply < plies; ++ply) {
    if ((position.turn() + ply) % position.players() == seat) {
      rows += RowsGained(position.map(seat), line.moves[ply]);
    }
  }
  return rows;
}

// For when only the search shows what is wrong. Rows say more than a score, where they tell.
std::string WhySlow(const Position& position, const Judgement& judgement) {
  const Line& played = judgement.played.line;
  const Line& best = judgement.best.line;
  const std::string better = RouteText(position, best.moves[0]);
  const int plies = static_cast<int>(std::min(played.moves.size(), best.moves.size()));
  const int turns = std::min(kTurnsCompared, plies / position.players());
  const int rows = RowsIn(position, played, turns * position.players(), position.turn());
  const int best_rows = RowsIn(position, best, turns * position.players(), position.turn());
  // The tail of a line is a rough guess, so a gap far beyond the loss is not to be trusted.
  const int gap = best_rows - rows;
  if (turns > 1 && rows > 0 && gap >= 2 && gap <= 2 + judgement.loss / 30) {
    return absl::StrCat("Over ", Count(turns, "turn"), " you can expect to gain ",
                        Count(rows, "row"), " this way, but ", Number(best_rows),
                        " by starting with ", better, ".");
  }
  const std::string cost =
      judgement.loss < 75 ? "half a move" : Count((judgement.loss + 50) / 100, "move");
  return absl::StrCat("Looking ahead, it costs you about ", cost, " compared with ", better, ".");
}

Reason Quiet(const Judgement& judgement) {
  return {ReasonTag::kQuiet, 0,
          absl::StrCat(
              "It gains no ground yet, but looking ahead shows ",
              judgement.verdict == Verdict::kBest ? "nothing better." : "that it costs little.")};
}

}  // namespace

std::vector<Reason> ReasonsFor(const Position& position, const Judgement& judgement) {
  std::vector<Reason> merits = MeritsOf(position, judgement.played);
  KeepBest(merits, kMostReasons);
  if (judgement.verdict <= Verdict::kGood) {
    // Small things are said only when there is nothing else to say.
    if (!merits.empty() && !IsMinor(merits[0])) std::erase_if(merits, IsMinor);
    if (merits.empty()) merits.push_back(Quiet(judgement));
    return merits;
  }
  std::vector<Reason> reasons = FaultsOf(position, judgement);
  KeepBest(reasons, kMostReasons - 1);
  if (reasons.empty()) reasons.push_back({ReasonTag::kSlow, 0, WhySlow(position, judgement)});
  // What the player saw in the move deserves a word, unless it lets the win go.
  if (!merits.empty() && merits[0].weight >= kTempting && reasons[0].weight < kDecisive) {
    std::string& sentence = reasons.emplace_back(merits[0]).sentence;
    sentence[0] = absl::ascii_tolower(sentence[0]);
    sentence.insert(0, "On the plus side, ");
  }
  return reasons;
}

}  // namespace starhop::coach
