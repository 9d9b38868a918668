#include "api/ccp_history.h"

#include <algorithm>
#include <memory>

#include "engine/movegen.h"

namespace starhop::api {
namespace {

// Far more than the referee's games have. It keeps a long list of moves quick to read.
constexpr int kPliesKept = 512;

// The position between two that are two plies apart, if moves join them.
std::optional<Position> Between(Position earlier, const Position& later) {
  earlier.SetCcpDraws(nullptr);
  for (const Move first : LegalMoves(earlier)) {
    if (later.SeatAt(first.to()) != earlier.turn()) continue;
    Position between = earlier.After(first);
    for (const Move second : LegalMoves(between)) {
      if (between.After(second).key() == later.key()) return between;
    }
  }
  return std::nullopt;
}

}  // namespace

void CcpHistory::Enter(Position& position, int ply_limit) {
  Rewind(position);
  // A referee that plays on past the limit has another one, which it has not told us.
  const int limit = position.ply() < ply_limit ? ply_limit : 0;
  position.SetCcpDraws(std::make_shared<CcpDraws>(CcpDraws{.ply_limit = limit}));
  Follow(position);
}

void CcpHistory::Follow(Position& position) {
  keys_.push_back(position.key());
  if (keys_.size() > kPliesKept) keys_.erase(keys_.begin(), keys_.end() - kPliesKept);
  first_ply_ = position.ply() + 1 - static_cast<int>(keys_.size());
  if (!position.IsOver()) {
    position.SetCcpDraws(
        std::make_shared<CcpDraws>(CcpDraws{position.ccp_draws()->ply_limit, SeenTwice()}));
  }
  latest_ = position;
}

// Leaves the keys of the positions that led up to `position`: none, if it is of another game.
void CcpHistory::Rewind(const Position& position) {
  const int index = position.ply() - first_ply_;
  if (index >= 0 && index < std::ssize(keys_) && keys_[index] == position.key()) {
    keys_.resize(index);
    return;
  }
  const int ahead = latest_ ? position.ply() - latest_->ply() : 0;
  if (ahead == 1) {
    const auto leads_here = [&](Move move) { return latest_->After(move).key() == position.key(); };
    if (std::ranges::any_of(LegalMoves(*latest_), leads_here)) return;
  } else if (ahead == 2) {
    if (std::optional<Position> between = Between(*latest_, position)) {
      keys_.push_back(between->key());
      return;
    }
  }
  keys_.clear();
}

std::vector<std::uint64_t> CcpHistory::SeenTwice() const {
  std::vector<std::uint64_t> sorted = keys_;
  std::ranges::sort(sorted);
  std::vector<std::uint64_t> twice;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i] == sorted[i - 1] && (twice.empty() || twice.back() != sorted[i])) {
      twice.push_back(sorted[i]);
    }
  }
  return twice;
}

}  // namespace starhop::api
