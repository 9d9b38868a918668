// The merits that a move shows at once.

#include <algorithm>
#include <optional>

#include <absl/strings/str_format.h>

#include "search/coach/outlook.h"
#include "search/coach/scene.h"
#include "search/coach/wording.h"

namespace starhop::coach {
namespace {

using absl::StrFormat;
using enum ReasonTag;

std::optional<Reason> Win(const Scene& scene) {
  const Position& after = scene.after;
  const Rules& rules = after.rules();
  const bool fills = after.HasFinished(scene.mover) && !scene.before.HasFinished(scene.mover);
  const auto filling = [&](ReasonTag tag, absl::string_view effect) {
    return Reason{tag, kDecisive, absl::StrCat("It fills the last hole of your target", effect),
                  TargetHoles(scene.map)};
  };
  if (WinnerOf(after) == scene.before.side() && !scene.before.SideHasFinished(scene.mover)) {
    const bool is_team = rules.teams != Teams::kNone;
    if (after.outcome()->cause == Outcome::Cause::kRoundLimit) {
      return Reason{
          kWin, kDecisive,
          StrFormat("The last round ends with your %smarbles nearest their target, so you win.",
                    is_team ? "team's " : "")};
    }
    if (fills)
      return filling(kWin, is_team ? " and wins the game for your team." : " and wins the game.");
  }
  if (!fills || rules.ends_at_first_finish()) return std::nullopt;
  if (!after.SideHasFinished(scene.mover)) {
    return filling(kFinish, scene.partners.size() == 1 ? ", and your partner plays on."
                                                       : ", and your partners play on.");
  }
  if (rules.play_on == PlayOn::kRound) {
    return filling(kFinish,
                   after.FinishedSides().size() > 1
                       ? " in time to share first place."
                       : ", so only a rival who finishes in this round can share first place.");
  }
  const int place = after.places()[scene.mover];
  return filling(place == 1 ? kWin : kFinish, StrFormat(" and takes %s place.", Ordinal(place)));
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
    return {{kPass, kNotable,
             position.HasFinished(position.turn())
                 ? "You have finished, so you pass."
                 : "None of your marbles can move, so you have to pass."}};
  }
  std::vector<Reason> merits;
  for (const auto check : {Progress, Arrival, BringsUp, Centre}) Add(merits, check(scene));
  if (!scene.after.IsOver()) AddOutlook(scene, merits);
  return merits;
}

}  // namespace starhop::coach
