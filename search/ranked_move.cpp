#include "search/ranked_move.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/ranked_move.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

RankedMove MaxBelow(const RankedMove* moves, int count, RankedMove limit) {
  const hn::CappedTag<RankedMove, 16> tag;
  auto best = hn::Set(tag, kNoRankedMove);
  for (int first = 0; first < count; first += static_cast<int>(hn::Lanes(tag))) {
    const auto some = hn::LoadU(tag, moves + first);
    const auto wanted = hn::And(hn::FirstN(tag, count - first), some < hn::Set(tag, limit));
    best = hn::IfThenElse(wanted, hn::Max(best, some), best);
  }
  return hn::GetLane(hn::MaxOfLanes(tag, best));
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(MaxBelow);

RankedMove BestBelow(const RankedBuffer& moves, int count, RankedMove limit) {
  return HWY_DYNAMIC_DISPATCH(MaxBelow)(moves.data(), count, limit);
}

}  // namespace starhop
#endif
