#include "engine/refusal.h"

#include <array>
#include <bit>

#include <absl/strings/cord.h>

#include "engine/hops.h"
#include "engine/movegen.h"

namespace starhop {
namespace {

constexpr char kRefusalPayload[] = "starhop/MoveRefusal";
using RefusalBytes = std::array<char, sizeof(MoveRefusal)>;

std::optional<MoveRefusal> RefusalOfEnds(const Position& position, Hole from, Hole to) {
  using enum MoveRefusal::Code;
  const auto refusal = [&](MoveRefusal::Code code, Seat owner = 0) {
    return MoveRefusal{code, from, to, static_cast<std::uint8_t>(owner)};
  };
  const SeatMap& map = position.map(position.turn());
  if (position.IsOver()) return refusal(kGameOver);
  if (position.HasFinished(position.turn())) return refusal(kHasFinished);
  const std::optional<Seat> owner = position.SeatAt(from);
  if (!owner) return refusal(kNoMarble);
  if (owner != position.turn()) return refusal(kRivalsMarble, *owner);
  if (from == to) return refusal(kSameHole);
  if (const std::optional<Seat> occupant = position.SeatAt(to))
    return refusal(kOccupied, *occupant);
  if (map.barred.Has(to)) return refusal(kOtherPoint);
  if (!map.AllowsEnds(from, to)) return refusal(kLeavesTarget);
  return std::nullopt;
}

bool IsJump(const Position& position, Hole origin, Hole at, Hole landing) {
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (JumpLanding(position, origin, at, direction) == landing) return true;
  }
  return false;
}

}  // namespace

std::optional<MoveRefusal> RefusalOf(const Position& position, Move move) {
  using enum MoveRefusal::Code;
  if (IsLegal(position, move)) return std::nullopt;
  if (move.is_pass()) return MoveRefusal{position.IsOver() ? kGameOver : kMayNotPass};
  if (auto refusal = RefusalOfEnds(position, move.from(), move.to())) return refusal;
  bool only_locked = false;
  ForEachLanding(
      position, move.from(),
      [&](Hole /*at*/, Hole landing) { only_locked |= landing == move.to(); },
      /*locked=*/false);
  return MoveRefusal{only_locked ? kCrossesTarget : kNoWay, move.from(), move.to()};
}

std::optional<MoveRefusal> RefusalOf(const Position& position, std::span<const Hole> route) {
  using enum MoveRefusal::Code;
  if (auto refusal = RefusalOfEnds(position, route.front(), route.back())) return refusal;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Hole from = route[i - 1], to = route[i];
    if (!IsJump(position, route.front(), from, to)) return MoveRefusal{kNoJump, from, to};
    if (!position.map(position.turn()).AllowsHop(from, to)) {
      return MoveRefusal{kLeavesTarget, from, to};
    }
  }
  return std::nullopt;
}

absl::Status WithRefusal(absl::Status error, const MoveRefusal& refusal) {
  const auto bytes = std::bit_cast<RefusalBytes>(refusal);
  error.SetPayload(kRefusalPayload, absl::Cord(absl::string_view(bytes.data(), bytes.size())));
  return error;
}

std::optional<MoveRefusal> RefusalIn(const absl::Status& error) {
  const auto payload = error.GetPayload(kRefusalPayload);
  if (!payload) return std::nullopt;
  RefusalBytes bytes{};
  std::string(*payload).copy(bytes.data(), bytes.size());
  return std::bit_cast<MoveRefusal>(bytes);
}

}  // namespace starhop
