#include "tuning/match/setup/time_control.h"

#include <cmath>
#include <vector>

#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "base/text.h"

namespace starhop::match {
namespace {

std::string Seconds(Milliseconds time) { return absl::StrFormat("%.12g", time.count() / 1000.0); }

std::string ClockText(const TimeControl& clock) {
  return absl::StrCat(
      clock.moves > 0 ? absl::StrCat(clock.moves, "/") : "", Seconds(clock.base),
      clock.increment.count() > 0 ? absl::StrCat("+", Seconds(clock.increment)) : "");
}

// Takes the text before `mark`, and the mark, off the front. None if there is no mark.
std::optional<absl::string_view> TakeUpTo(absl::string_view& text, char mark) {
  const std::size_t place = text.find(mark);
  if (place == text.npos) return std::nullopt;
  const absl::string_view taken = text.substr(0, place);
  text.remove_prefix(place + 1);
  return taken;
}

bool AddTime(absl::string_view text, double milliseconds_each, Milliseconds& time) {
  double count = 0;
  absl::ConsumeSuffix(&text, "s");
  if (!absl::SimpleAtod(text, &count) || !(count >= 0 && count * milliseconds_each <= 1e9)) {
    return false;
  }
  time += Milliseconds(std::llround(count * milliseconds_each));
  return true;
}

}  // namespace

absl::StatusOr<TimeControl> ParseTimeControl(absl::string_view text) {
  absl::string_view rest = text;
  const auto moves = TakeUpTo(rest, '/'), minutes = TakeUpTo(rest, ':');
  const auto before_plus = TakeUpTo(rest, '+');
  TimeControl clock;
  if ((moves && *moves != "inf" && (!absl::SimpleAtoi(*moves, &clock.moves) || clock.moves < 1)) ||
      (minutes && !AddTime(*minutes, 60'000, clock.base)) ||
      !AddTime(before_plus.value_or(rest), 1000, clock.base) ||
      (before_plus && !AddTime(rest, 1000, clock.increment)) ||
      (clock.base + clock.increment).count() == 0) {
    return Invalid("tc is ", Quoted(text),
                   "; expected a time of 0.001 to 1000000 seconds, as in 10+0.1, 1:30 or 40/60");
  }
  return clock;
}

std::string Allowance::Text() const {
  std::vector<std::string> parts;
  if (clock) parts.push_back("tc=" + ClockText(*clock));
  if (move_time) parts.push_back("st=" + Seconds(*move_time));
  if (nodes) parts.push_back(absl::StrCat("nodes=", *nodes));
  if (depth) parts.push_back(absl::StrCat("depth=", *depth));
  return absl::StrJoin(parts, " ");
}

std::string Allowance::PgnText() const {
  return clock ? ClockText(*clock) : move_time ? Seconds(*move_time) + "/move" : "-";
}

GameClock::GameClock(const Allowance& allowance) : allowance_(allowance) {
  if (const auto& clock = allowance.clock) {
    left_ = clock->base.count() > 0 ? clock->base : clock->increment;
  }
}

GameClock::Duration GameClock::Limit() const {
  if (allowance_.clock) return left_ + allowance_.margin;
  return allowance_.move_time ? *allowance_.move_time + allowance_.margin : allowance_.timeout;
}

void GameClock::Spend(Duration elapsed) {
  const auto& clock = allowance_.clock;
  if (!clock) return;
  left_ += clock->increment - elapsed;
  if (MovesToGo() == 1) left_ += clock->base;
  left_ = std::min<Duration>(left_, std::chrono::years(1));  // Far from overflow
  ++moves_made_;
}

std::optional<int> GameClock::MovesToGo() const {
  if (!allowance_.clock || allowance_.clock->moves == 0) return std::nullopt;
  return allowance_.clock->moves - moves_made_ % allowance_.clock->moves;
}

}  // namespace starhop::match
