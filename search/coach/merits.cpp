#include <algorithm>
#include <optional>

#include <absl/strings/str_format.h>

#include "engine/movegen.h"
#include "search/coach/reasons.h"
#include "search/coach/scene.h"
#include "search/coach/wording.h"

namespace starhop::coach {
namespace {

using absl::StrFormat;
using enum ReasonTag;

constexpr int kLongestCountdown = 6;
constexpr int kTurnsForeseen = 3;

std::optional<Reason> Win(const Scene& scene) {
  const std::optional<Outcome> outcome = scene.after.outcome();
  if (!outcome || outcome->winner != scene.mover) return std::nullopt;
  if (outcome->cause == Outcome::Cause::kRoundLimit) {
    return Reason{kWin, kDecisive,
                  "The last round ends with your marbles nearest their target, so you win."};
  }
  return Reason{kWin, kDecisive, "It fills the last hole of your target and wins the game.",
                TargetHoles(scene.map)};
}

std::optional<Reason> Finish(const Scene& scene) {
  std::vector<Hole> holes = TargetHoles(scene.map);
  std::erase_if(holes, [&](Hole hole) { return !scene.after.IsEmpty(hole); });
  const int plies = scene.prospect.line.mate_plies.value_or(0);
  if (plies > 0) {
    const int moves = (plies - 1) / scene.before.players();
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

// A chain, or failing that the plain gain.
std::optional<Reason> Progress(const Scene& scene) {
  const Path& path = scene.path;
  if (path.rows <= 0) return std::nullopt;
  const std::string rows = Count(path.rows, "row");
  const auto is_own = [&](Hole stone) { return scene.before.SeatAt(stone) == scene.mover; };
  if (path.jumps() >= 3 && path.rows >= kLongChain && std::ranges::all_of(path.stones, is_own)) {
    return Reason{kClimb, 10 * path.rows + 5,
                  StrFormat("This marble climbs a ladder of your own marbles, %s in %s.", rows,
                            Count(path.jumps(), "jump")),
                  path.route};
  }
  const std::string means = path.jumps() > 1    ? Capitalised(Number(path.jumps())) + " jumps carry"
                            : path.jumps() == 0 ? "A step takes"
                            : path.rows > 2     ? "One long jump carries"
                                                : "A jump takes";
  if (path.rows >= 3) {
    return Reason{kChain, 10 * path.rows + 5, StrFormat("%s this marble %s.", means, rows),
                  path.route};
  }
  if (scene.map.target.Has(scene.to)) return std::nullopt;  // Arrival says it better
  return Reason{kAdvance, 6 * path.rows,
                StrFormat("%s this marble %s nearer your target.", means, rows), path.route};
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
    const int weight = kNotable + 12 * saved / scene.before.players();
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

std::optional<Reason> BringsUp(const Scene& scene) {
  const std::optional<Straggler> last = StragglerOf(scene.before, scene.mover);
  if (!last || scene.path.rows <= 0 || scene.map.rows_left[scene.from] != last->rows_left) {
    return std::nullopt;
  }
  return Reason{
      kStraggler,
      kNotable + last->behind_half + 2 * last->behind_all,
      last->is_alone()
          ? StrFormat("It brings up your last marble, which was %s behind all the others.",
                      Count(last->behind_all, "row"))
          : "It brings up a marble from the very back, so that it is not left behind.",
      {scene.from}};
}

std::optional<Reason> Centre(const Scene& scene) {
  const int was = OffCentre(scene.map, scene.from);
  const int now = OffCentre(scene.map, scene.to);
  if (now >= was || scene.path.rows < 0 || scene.map.target.Has(scene.to)) return std::nullopt;
  if (was >= 3 && now <= 2 && was - now >= 2) {
    return Reason{kCentre,
                  kNotable + was - now,
                  "It brings this marble in from the side to the middle lane, which leads straight "
                  "to your target.",
                  {scene.to}};
  }
  if (scene.path.rows > 0) return std::nullopt;
  return Reason{kCentre,
                8,
                "It shifts this marble sideways, nearer to the centre line of the board.",
                {scene.to}};
}

// What a move that ends in the target does there.
std::optional<Reason> Arrival(const Scene& scene) {
  const SeatMap& map = scene.map;
  if (!map.target.Has(scene.to)) return std::nullopt;
  const std::vector<Hole> holes = TargetHoles(map);
  const auto is_gap_behind = [&](Hole hole) {
    // A rival's marble there will leave a gap when it goes.
    return scene.after.SeatAt(hole) != scene.mover && map.rows_left[hole] < map.rows_left[scene.to];
  };
  if (scene.path.rows > 0 && std::ranges::none_of(holes, is_gap_behind)) {
    return Reason{kFill,
                  30,
                  map.rows_left[scene.to] == 0
                      ? "It fills the very tip of your target, the hardest hole to reach later."
                      : StrFormat("It fills your target from the back, leaving no gap behind %s.",
                                  HoleName(scene.to)),
                  {scene.to}};
  }
  if (!map.target.Has(scene.from)) {
    const auto home = std::ranges::count_if(
        holes, [&](Hole hole) { return scene.after.SeatAt(hole) == scene.mover; });
    return Reason{
        kTarget,
        22,
        home == 1 ? "It brings your first marble into your target."
                  : StrFormat("It brings another marble into your target: %s of %s are in.",
                              Number(static_cast<int>(home)), Number(scene.before.rules().marbles)),
        {scene.to}};
  }
  for (const Move move : MovesAhead(scene.after, scene.mover)) {
    if (move.to() != scene.from || map.target.Has(move.from())) continue;
    return Reason{kRoom,
                  22,
                  StrFormat("It makes room in your target: %s now has a way in, to %s.",
                            MarbleOn(move.from()), HoleName(scene.from)),
                  {scene.from}};
  }
  if (scene.path.rows <= 0) return std::nullopt;
  return Reason{kRoom,
                kNotable,
                StrFormat("It moves deeper into your target, which frees %s for a later marble.",
                          HoleName(scene.from)),
                {scene.from}};
}

}  // namespace

std::vector<Reason> MeritsOf(const Position& position, const Prospect& prospect) {
  const Scene scene(position, prospect);
  if (const std::optional<Reason> win = Win(scene)) return {*win};
  if (prospect.move().is_pass()) {
    return {{kPass, kNotable, "None of your marbles can move, so you have to pass."}};
  }
  std::vector<Reason> merits;
  const auto add = [&](std::optional<Reason> merit) {
    if (merit) merits.push_back(*std::move(merit));
    return merit.has_value();
  };
  for (const auto check : {Progress, Arrival, BringsUp, Centre}) add(check(scene));
  if (scene.after.IsOver()) return merits;
  add(Finish(scene));
  // The second of each pair would tell of the same thing again.
  if (!add(Saves(scene))) add(Block(scene));
  if (!add(Ladder(scene))) add(Lookahead(scene));
  return merits;
}

}  // namespace starhop::coach
