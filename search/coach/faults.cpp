#include <algorithm>
#include <optional>

#include <absl/strings/str_format.h>

#include "search/coach/reasons.h"
#include "search/coach/scene.h"
#include "search/coach/wording.h"
#include "search/eval/side_scorer.h"

namespace starhop::coach {
namespace {

using absl::StrFormat;
using enum ReasonTag;

constexpr int kFarOut = 5;  // Half holes from the centre line

std::optional<Reason> Loses(const Scene& scene, const Scene& best) {
  const Rules& rules = scene.before.rules();
  std::optional<Seat> filled;  // A rival whose target this move fills
  for (const Seat rival : scene.rivals) {
    if (scene.after.HasFinished(rival)) filled = rival;
  }
  if (const std::optional<Seat> winner = WinnerOf(scene.after)) {
    if (winner == scene.before.side() || winner == WinnerOf(best.after)) return std::nullopt;
    std::string sentence =
        StrFormat("The last round ends with %s's marbles nearest their target, so you lose.",
                  SideName(rules, *winner));
    if (scene.after.outcome()->cause == Outcome::Cause::kTargetFilled) {
      sentence =
          filled ? StrFormat("It fills the last hole in %s's target, which hands them the game.",
                             PlayerName(*filled))
                 : StrFormat("The round ends with only %s finished, so you lose.",
                             SideName(rules, *winner));
    }
    return Reason{kLoses, kDecisive, sentence, scene.path.route};
  }
  if (ShutsPartnerIn(scene.after, scene.mover) && !ShutsPartnerIn(best.after, scene.mover)) {
    return Reason{kLoses, kDecisive,
                  "It shuts your partner's marble in your target, so your team cannot finish.",
                  scene.path.route};
  }
  if (filled && !best.after.HasFinished(*filled)) {
    return Reason{
        kLoses, kDecisive,
        StrFormat("It fills the last hole in %s's target, so they finish.", PlayerName(*filled)),
        scene.path.route};
  }
  for (const Seat rival : scene.rivals) {
    const std::optional<Path> win = WinAhead(scene.after, rival);
    if (!win || WinAhead(best.after, rival)) continue;
    return Reason{kLoses, kDecisive,
                  StrFormat("It leaves %s a winning move, %s.", PlayerName(rival), Ends(*win)),
                  win->route};
  }
  const Line& line = scene.prospect.line;
  if (line.mate_plies.value_or(0) >= 0 || best.prospect.line.mate_plies.value_or(0) < 0) {
    return std::nullopt;
  }
  const std::string rival =
      rules.sides() == 2 ? SideName(rules, 1 - scene.before.side()) : "a rival";
  return Reason{kLoses, kDecisive, StrFormat("After this, %s can win whatever you do.", rival)};
}

std::optional<Reason> MissedWin(const Scene& scene, const Scene& best) {
  const std::string route = RouteText(scene.before, best.path.move);
  if (!scene.before.rules().ends_at_first_finish() && WinnerOf(best.after) != scene.before.side() &&
      best.after.SideHasFinished(scene.mover) && !scene.after.SideHasFinished(scene.mover)) {
    return Reason{kMissed, kDecisive + 1,
                  StrFormat("You could have finished at once with %s.", route), best.path.route};
  }
  if (WinnerOf(best.after) == scene.before.side()) {
    return Reason{kMissed, kDecisive + 1, StrFormat("You could have won at once with %s.", route),
                  best.path.route};
  }
  if (best.prospect.line.mate_plies.value_or(0) <= 0 || scene.prospect.line.mate_plies > 0) {
    return std::nullopt;
  }
  return Reason{kMissed, kDecisive + 1,
                StrFormat("It passes up %s, which would have made sure of the win.", route),
                best.path.route};
}

std::optional<Reason> MissedChain(const Scene& scene, const Scene& best) {
  const int rows = scene.path.rows;
  const int shortfall = best.path.rows - std::max(rows, 0);
  if (shortfall < kRealChange) return std::nullopt;
  const std::string gain = rows > 0 ? "only " + Count(rows, "row") : "no ground";
  const std::string who = best.from == scene.from ? "the same marble" : MarbleOn(best.from);
  return Reason{kMissed, 8 * shortfall,
                StrFormat("It gains %s, when %s could have jumped %s.", gain, who,
                          Count(best.path.rows, "row")),
                best.path.route};
}

std::optional<Reason> Opens(const Scene& scene, const Scene& best) {
  std::optional<Reason> worst;
  for (const Seat rival : scene.rivals) {
    const Path chain = LongestJump(scene.after, rival);
    const int gift = chain.rows - LongestJump(best.after, rival).rows;
    if (chain.rows < kLongChain || gift < kRealChange) continue;
    const int weight = kNotable + 16 * gift / scene.before.rules().sides();
    if (worst && worst->weight >= weight) continue;
    const std::string jump = Leap(chain);
    if (chain.rows <= LongestJump(scene.Untouched(), rival).rows) {
      worst =
          Reason{kAllows, weight,
                 StrFormat("It leaves %s free to jump %s.", PlayerName(rival), jump), chain.route};
      continue;
    }
    worst =
        Reason{kOpens, weight,
               chain.JumpsOver(scene.to)
                   ? StrFormat("It gives %s a stepping stone to jump %s.", PlayerName(rival), jump)
                   : StrFormat("It opens the way for %s to jump %s.", PlayerName(rival), jump),
               chain.route};
  }
  return worst;
}

// A partner's chain that this move spoils, or does not make, and that the best move leaves open.
std::optional<Reason> Hinders(const Scene& scene, const Scene& best) {
  for (const Seat partner : scene.partners) {
    const Path chain = LongestJump(best.after, partner);
    const int lost = chain.rows - LongestJump(scene.after, partner).rows;
    if (chain.rows < kLongChain || lost < kRealChange || scene.after.IsOver()) continue;
    const std::string who = PartnerName(scene.before.rules(), partner);
    return Reason{
        kHinders, kNotable + 8 * lost,
        LongestJump(scene.Untouched(), partner).rows >= chain.rows
            ? StrFormat("It gets in the way of %s, who could have jumped %s.", who, Leap(chain))
            : StrFormat("With %s, %s could have jumped %s.",
                        RouteText(scene.before, best.path.move), who, Leap(chain)),
        chain.route};
  }
  return std::nullopt;
}

// A chain that another marble had, and that the best move takes or keeps.
std::optional<Reason> Breaks(const Scene& scene, const Scene& best) {
  const Path chain = LongestJump(scene.before, scene.mover, scene.from);
  const int lost = chain.rows - LongestJump(scene.after, scene.mover, scene.to).rows;
  if (chain.rows < kLongChain || chain.rows <= scene.path.rows || lost < kRealChange ||
      MovesAhead(scene.after, scene.mover).empty()) {
    return std::nullopt;
  }
  if (std::max(best.path.rows, LongestJump(best.after, scene.mover).rows) < chain.rows) {
    return std::nullopt;
  }
  return Reason{kBreaks, kNotable + 8 * lost,
                StrFormat("It spoils your own ladder: you can no longer jump %s.", Leap(chain)),
                chain.route};
}

std::optional<Reason> Behind(const Scene& scene, const Scene& best) {
  const std::optional<Straggler> last = StragglerOf(scene.after, scene.mover);
  if (!last || best.path.rows <= 0 || scene.map.rows_left[best.from] != last->rows_left ||
      scene.map.rows_left[scene.from] >= last->rows_left) {
    return std::nullopt;
  }
  const std::string lag = last->is_alone()
                              ? Count(last->behind_all, "row") + " behind all the others"
                              : "at the very back, where it may get stranded";
  return Reason{kBehind,
                kNotable + last->behind_half + 2 * last->behind_all,
                StrFormat("It leaves %s waiting %s.", MarbleOn(best.from), lag),
                {best.from}};
}

std::optional<Reason> Edge(const Scene& scene, const Scene& best) {
  const int now = OffCentre(scene.map, scene.to);
  if (now < kFarOut || now <= OffCentre(scene.map, scene.from) ||
      now <= OffCentre(scene.map, best.to)) {
    return std::nullopt;
  }
  return Reason{
      kEdge,
      kNotable + now - kFarOut,
      "It takes this marble out to the side, away from the middle lane that leads to your "
      "target.",
      {scene.to}};
}

std::optional<Reason> Retreat(const Scene& scene, const Scene& best) {
  if (scene.path.rows >= std::min(0, best.path.rows)) return std::nullopt;
  return Reason{kRetreat, 25 - 10 * scene.path.rows,
                StrFormat("It goes backwards, %s further from the tip of your target.",
                          Count(-scene.path.rows, "row")),
                scene.path.route};
}

}  // namespace

std::vector<Reason> FaultsOf(const Position& position, const Judgement& judgement) {
  const Scene scene(position, judgement.played);
  const Scene best(position, judgement.best);
  std::vector<Reason> faults;
  if (scene.path.move == best.path.move) return faults;
  const bool misses_win = Add(faults, MissedWin(scene, best));
  Add(faults, Loses(scene, best));
  if (misses_win && best.after.IsOver()) return faults;  // Rows would be beside the point
  // A spoiled ladder already tells of the chain that was there to take.
  const bool told = Add(faults, Breaks(scene, best)) && faults.back().marks[0] == best.from;
  if (!misses_win && !told) Add(faults, MissedChain(scene, best));
  for (const auto check : {Opens, Hinders, Behind, Edge, Retreat}) Add(faults, check(scene, best));
  return faults;
}

}  // namespace starhop::coach
