// The ways in which a match's game can end.
#pragma once

#include <algorithm>

#include <absl/strings/string_view.h>

namespace starhop::match {

// Values of the Termination tag. All but the first two are forfeits.
inline constexpr char kNormal[] = "normal";
inline constexpr char kAdjudicated[] = "adjudication";
inline constexpr char kOutOfTime[] = "time forfeit";
inline constexpr char kHung[] = "stalled connection";
inline constexpr char kCrashed[] = "abandoned";
inline constexpr char kIllegalMove[] = "illegal move";
inline constexpr char kBrokeProtocol[] = "rules infraction";

inline bool IsForfeit(absl::string_view termination) {
  const auto forfeits = {kOutOfTime, kHung, kCrashed, kIllegalMove, kBrokeProtocol};
  return std::ranges::any_of(forfeits, [&](const char* kind) { return termination == kind; });
}

}  // namespace starhop::match
