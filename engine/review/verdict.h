// How a coach rates a move, and the kinds of reason that it gives.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <absl/strings/string_view.h>

namespace starhop {

enum class Verdict : std::uint8_t { kBest, kGood, kInaccuracy, kMistake, kBlunder };

inline constexpr std::array<absl::string_view, 5> kVerdictNames = {"best", "good", "inaccuracy",
                                                                   "mistake", "blunder"};

constexpr absl::string_view NameOf(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

// In the order of kReasonKinds.
enum class ReasonTag : std::uint8_t {
  kWin,
  kFinish,
  kSaves,
  kChain,
  kClimb,
  kLadder,
  kSetup,
  kBlock,
  kStraggler,
  kCentre,
  kFill,
  kTarget,
  kRoom,
  kAdvance,
  kPass,
  kLookahead,
  kQuiet,
  kPartner,
  kLoses,
  kMissed,
  kOpens,
  kAllows,
  kBreaks,
  kBehind,
  kEdge,
  kRetreat,
  kSlow,
  kHinders,
};

struct ReasonKind {
  absl::string_view name;
  bool is_route = false;    // Whether its holes are a path, in order, or only a set
  bool is_warning = false;  // Whether it counts against the move
};

inline constexpr std::array<ReasonKind, 28> kReasonKinds = {{
    {.name = "win"},
    {.name = "finish"},
    {.name = "saves", .is_route = true},
    {.name = "chain", .is_route = true},
    {.name = "climb", .is_route = true},
    {.name = "ladder", .is_route = true},
    {.name = "setup", .is_route = true},
    {.name = "block", .is_route = true},
    {.name = "straggler"},
    {.name = "centre"},
    {.name = "fill"},
    {.name = "target"},
    {.name = "room"},
    {.name = "advance", .is_route = true},
    {.name = "pass"},
    {.name = "lookahead", .is_route = true},
    {.name = "quiet"},
    {.name = "partner", .is_route = true},
    {.name = "loses", .is_route = true, .is_warning = true},
    {.name = "missed", .is_route = true, .is_warning = true},
    {.name = "opens", .is_route = true, .is_warning = true},
    {.name = "allows", .is_route = true, .is_warning = true},
    {.name = "breaks", .is_route = true, .is_warning = true},
    {.name = "behind", .is_warning = true},
    {.name = "edge", .is_warning = true},
    {.name = "retreat", .is_route = true, .is_warning = true},
    {.name = "slow", .is_warning = true},
    {.name = "hinders", .is_route = true, .is_warning = true},
}};

constexpr const ReasonKind& KindOf(ReasonTag tag) {
  return kReasonKinds[static_cast<std::size_t>(tag)];
}

}  // namespace starhop
