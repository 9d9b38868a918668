#include "bindings/c/calls.h"

#include <algorithm>

#include "engine/notation.h"

namespace starhop::c {

// A chain stays within one parity class, and visits no hole twice.
static_assert(std::ranges::all_of(std::array{0, 1, 2, 3}, [](int parity) {
  return std::ranges::count(kHoles, parity, ClassOf) <= STARHOP_MAX_ROUTE;
}));

starhop_status Fail(starhop_status status, absl::string_view message, starhop_error* error) {
  if (error == nullptr) return status;
  error->status = status;
  CopyText(message, error->message);
  return status;
}

starhop_status Report(const absl::Status& status, starhop_error* error) {
  if (status.ok()) return STARHOP_OK;
  return Fail(RefusalIn(status)                    ? STARHOP_ILLEGAL_MOVE
              : absl::IsFailedPrecondition(status) ? STARHOP_BUSY
              : absl::IsResourceExhausted(status)  ? STARHOP_NO_MEMORY
                                                   : STARHOP_INVALID,
              status.message(), error);
}

void CopyText(absl::string_view text, std::span<char> out) {
  out[text.copy(out.data(), out.size() - 1)] = '\0';
}

starhop_move MoveOf(const api::RoutedMove& routed) {
  starhop_move move{.seat = routed.seat, .length = static_cast<int>(routed.route.size())};
  CopyText(MoveText(routed.move), move.text);
  std::ranges::transform(routed.route, move.route, CellOf);
  return move;
}

std::vector<starhop_move> MovesOf(std::span<const api::RoutedMove> line) {
  std::vector<starhop_move> moves(line.size());
  std::ranges::transform(line, moves.begin(), MoveOf);
  return moves;
}

}  // namespace starhop::c
