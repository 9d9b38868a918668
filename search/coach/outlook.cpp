#include "search/coach/outlook.h"

#include <algorithm>
#include <optional>

#include <absl/strings/str_format.h>

#include "engine/movegen.h"
#include "search/coach/wording.h"

namespace starhop::coach {
namespace {

using absl::StrFormat;
using enum ReasonTag;

constexpr int kLongestCountdown = 6;
constexpr int kTurnsForeseen = 3;

std::optional<Reason> Finish(const Scene& scene) {
  std::vector<Hole> holes = TargetHoles(scene.map);
  std::erase_if(holes, [&](Hole hole) { return !scene.after.IsEmpty(hole); });
  const int plies = scene.prospect.line.mate_plies.value_or(0);
  if (plies > 0) {
    const int moves = (plies - 1) / scene.before.players();
    if (scene.before.rules().teams != Teams::kNone) {
      return Reason{kFinish, kDecisive,
                    StrFormat("Nothing can stop your team now: it wins within %s.",
                              Count(moves + 1, "round")),
                    holes};
    }
    return Reason{kFinish, kDecisive,
                  moves == 0 ? "Nothing can stop you now: you win before your next turn."
                             : StrFormat("Nothing can stop you now: you need at most %s to win.",
                                         Count(moves, "more move")),
                  holes};
  }
  const int more = scene.prospect.moves_to_fill.value_or(0) - 1;
  if (plies < 0 || more < 1 || more > kLongestCountdown) return std::nullopt;
  if (scene.after.PliesLeft() < more * scene.before.players()) return std::nullopt;
  return Reason{
      kFinish, 25,
      StrFormat("If nobody gets in the way, %s would fill your target.", Count(more, "more move")),
      holes};
}

std::optional<Reason> Saves(const Scene& scene) {
  std::optional<Path> threat;
  for (const Seat rival : scene.rivals) {
    if (WinAhead(scene.after, rival)) return std::nullopt;
    if (!threat) threat = WinAhead(scene.Untouched(), rival);
  }
  if (!threat) return std::nullopt;
  return Reason{kSaves, kDecisive - 1,
                StrFormat("It stops the winning move that %s had, %s.", PlayerName(threat->seat),
                          Ends(*threat)),
                threat->route};
}

// Whether the replies that the search expects leave `move` to be played.
bool SurvivesExpectedReplies(const Scene& scene, Move move) {
  Position position = scene.after;
  const std::vector<Move>& line = scene.prospect.line.moves;
  for (std::size_t i = 1; i < line.size() && position.turn() != scene.mover; ++i) {
    position.Play(line[i]);
  }
  return std::ranges::count(MovesAhead(position, scene.mover), move) > 0;
}

// Whether the marble that would make the move `next` could not get as far before.
bool IsNew(const Scene& scene, Move next) {
  const Hole origin = next.from() == scene.to ? scene.from : next.from();
  return std::ranges::none_of(LegalMoves(scene.before), [&](Move old) {
    return old.from() == origin && scene.map.rows_left[old.to()] <= scene.map.rows_left[next.to()];
  });
}

// One of the longest jumps of the next turn, if it is this move that makes it possible.
std::optional<Reason> Ladder(const Scene& scene) {
  const int most_rows = LongestJump(scene.after, scene.mover).rows;
  if (most_rows < 2) return std::nullopt;
  for (const Move move : MovesAhead(scene.after, scene.mover)) {
    if (RowsGained(scene.map, move) < most_rows || !IsNew(scene, move) ||
        !SurvivesExpectedReplies(scene, move)) {
      continue;
    }
    const Path next = PathOf(scene.after, scene.mover, move);
    const bool is_same_marble = move.from() == scene.to;
    const std::string who = is_same_marble ? "this marble" : MarbleOn(move.from());
    const std::string rows = Count(next.rows, "row");
    if (next.rows < kLongChain || next.jumps() < 2) {
      return Reason{kSetup, 4 * next.rows + 2,
                    StrFormat("It sets up a jump of %s for %s next turn.", rows, who), next.route};
    }
    const char* action = is_same_marble             ? "It moves to the foot of a ladder"
                         : next.JumpsOver(scene.to) ? "It builds a ladder"
                                                    : "It clears the way up a ladder";
    return Reason{
        kLadder, 8 * next.rows,
        StrFormat("%s: unless that is blocked, %s can jump %s next turn.", action, who, rows),
        next.route};
  }
  return std::nullopt;
}

// A later chain in the search's line that needs the marble where this move puts it.
std::optional<Reason> Lookahead(const Scene& scene) {
  Position position = scene.after;
  const std::vector<Move>& line = scene.prospect.line.moves;
  for (int i = 1, turns = 0; i < std::ssize(line); position.Play(line[i++])) {
    if (position.turn() != scene.mover) continue;
    if (++turns > kTurnsForeseen || line[i].from() == scene.to) break;
    const Path later = PathOf(position, scene.mover, line[i]);
    if (later.rows < kLongChain || !later.JumpsOver(scene.to)) continue;
    return Reason{kLookahead, kNotable + later.rows,
                  StrFormat("It puts a stepping stone on %s for a later jump of %s.",
                            HoleName(scene.to), Leap(later)),
                  later.route};
  }
  return std::nullopt;
}

std::optional<Reason> Block(const Scene& scene) {
  std::optional<Reason> best;
  for (const Seat rival : scene.rivals) {
    const Path stopped = LongestJump(scene.Untouched(), rival);
    const int saved = stopped.rows - LongestJump(scene.after, rival).rows;
    if (stopped.rows < kLongChain || saved < kRealChange) continue;
    // Among many rivals, slowing one is worth less.
    const int weight = kNotable + 12 * saved / scene.before.rules().sides();
    if (best && best->weight >= weight) continue;
    const bool removes_stone = stopped.JumpsOver(scene.from) && !stopped.LandsOn(scene.to);
    best = Reason{kBlock, weight,
                  removes_stone
                      ? StrFormat("It takes away the stepping stone that %s needed to jump %s.",
                                  PlayerName(rival), Leap(stopped))
                      : StrFormat("It blocks %s, who could have jumped %s.", PlayerName(rival),
                                  Leap(stopped)),
                  stopped.route};
  }
  return best;
}

std::optional<Reason> HelpsPartner(const Scene& scene) {
  std::optional<Reason> best;
  for (const Seat partner : scene.partners) {
    const std::string who = PartnerName(scene.before.rules(), partner);
    const Path chain = LongestJump(scene.after, partner);
    const int gain = chain.rows - LongestJump(scene.Untouched(), partner).rows;
    const HoleSet& target = scene.before.map(partner).target;
    const auto is_in = [&](Hole hole) { return target.Has(hole); };
    std::optional<Reason> found;
    if (chain.rows >= kLongChain && gain >= kRealChange) {
      found = Reason{
          kPartner, kNotable + 8 * gain,
          chain.JumpsOver(scene.to)
              ? StrFormat("It builds a ladder for %s, who can now jump %s.", who, Leap(chain))
              : StrFormat("It clears the way for %s to jump %s.", who, Leap(chain)),
          chain.route};
    } else if (is_in(scene.from) && std::ranges::none_of(scene.after.marbles(scene.mover), is_in)) {
      found = Reason{
          kPartner, kNotable + 10,
          StrFormat(
              "It takes your last marble out of the target of %s, who cannot finish with it there.",
              who),
          scene.path.route};
    }
    if (found && (!best || found->weight > best->weight)) best = found;
  }
  return best;
}

}  // namespace

void AddOutlook(const Scene& scene, std::vector<Reason>& merits) {
  Add(merits, Finish(scene));
  Add(merits, HelpsPartner(scene));
  // The second of each pair would tell of the same thing again.
  if (!Add(merits, Saves(scene))) Add(merits, Block(scene));
  if (!Add(merits, Ladder(scene))) Add(merits, Lookahead(scene));
}

}  // namespace starhop::coach
