#include "tests/engine/reference_rules.h"

#include <algorithm>
#include <cctype>
#include <deque>
#include <sstream>

namespace starhop {

ReferenceRules::ReferenceRules(const std::string& fen, const Rules& rules) : rules_(rules) {
  std::string rows;
  std::istringstream(fen) >> rows >> mover_ >> round_ >> finished_;
  std::istringstream row_texts(rows);
  int row = 16;
  for (std::string text; std::getline(row_texts, text, '/'); --row) {
    std::string cells;
    for (std::istringstream in(text); in.peek() != EOF;) {
      if (int run = 0; std::isdigit(in.peek()) != 0 && in >> run) {
        cells.append(run, '.');
      } else {
        cells += static_cast<char>(in.get());
      }
    }
    const int width = static_cast<int>(cells.size());
    for (int i = 0; i < width; ++i) {
      const Spot spot{row, 2 * i - (width - 1)};
      board_[spot] = cells[i];
      names_[spot] = static_cast<char>('a' + row) + std::to_string(i + 1);
      spots_[names_[spot]] = spot;
    }
  }
  for (const char seat : std::string("ABCDEF", rules_.players)) {
    if (finished_.find(seat) == finished_.npos && MeetsWinRule(seat)) finished_ += seat;
  }
}

int ReferenceRules::Steps(Spot a, Spot b) {
  const int rows = std::abs(a.row - b.row);
  return rows + std::max(0, (std::abs(a.column - b.column) - rows) / 2);
}

bool ReferenceRules::InTriangle(Spot spot, const std::string& tip, int rows) const {
  return Steps(spot, spots_.at(tip)) < rows;
}

std::string ReferenceRules::HomeTip(char seat) const {
  static const std::map<int, std::vector<std::string>> kTips = {
      {2, {"a1", "q1"}},
      {3, {"a1", "m1", "m13"}},
      {4, {"a1", "e1", "q1", "m13"}},
      {6, {"a1", "e1", "m1", "q1", "m13", "e13"}}};
  return kTips.at(rules_.players)[seat - 'A'];
}

std::string ReferenceRules::TargetTip(char seat) const {
  const Spot home = spots_.at(HomeTip(seat));
  return names_.at({16 - home.row, -home.column});
}

bool ReferenceRules::InTarget(Spot spot, char seat) const {
  return InTriangle(spot, TargetTip(seat), rules_.marbles == 15 ? 5 : 4);
}

bool ReferenceRules::ArePartners(char a, char b) const {
  if (rules_.teams == Teams::kOpposite) return HomeTip(a) == TargetTip(b);
  return rules_.teams == Teams::kAlternate && a != b && (a - b) % 2 == 0;
}

bool ReferenceRules::MeetsWinRule(char seat) const {
  int own = 0;
  for (const auto& [spot, holder] : board_) {
    if (!InTarget(spot, seat)) continue;
    if (holder == '.' || ArePartners(holder, seat)) return false;
    own += holder == seat;
  }
  return own >= (rules_.win_rule == WinRule::kOwn ? rules_.marbles : 1);
}

std::string ReferenceRules::FinishedSides() const {
  std::string sides;
  for (std::size_t i = 0; i < finished_.size(); ++i) {
    bool is_last = true;
    for (char other = 'A'; other < 'A' + rules_.players; ++other) {
      if (ArePartners(other, finished_[i]) && finished_.find(other) > i) is_last = false;
    }
    if (is_last) sides += finished_[i];
  }
  return sides;
}

bool ReferenceRules::IsOver() const {
  if (rules_.round_limit != 0 && round_ > rules_.round_limit) return true;
  const auto sides = std::ssize(FinishedSides());
  if (rules_.play_on == PlayOn::kPlaces) return sides >= rules_.sides() - 1;
  return sides > 0 && (rules_.play_on == PlayOn::kOff || mover_ == 'A');
}

// For each seat, a number that is lower for a better place. Finished sides' are negative.
std::vector<int> ReferenceRules::Ranks() const {
  std::vector<int> ranks(rules_.players);
  const std::string sides = FinishedSides();
  for (char seat = 'A'; seat < 'A' + rules_.players; ++seat) {
    int distance = 0;
    for (const auto& [spot, holder] : board_) {
      if (holder == seat) distance += Steps(spot, spots_.at(TargetTip(seat)));
    }
    if (finished_.find(seat) != finished_.npos) distance = 20;
    for (char member = 'A'; member < 'A' + rules_.players; ++member) {
      if (member == seat || ArePartners(member, seat)) ranks[member - 'A'] += distance;
    }
  }
  for (int order = 0; order < std::ssize(sides); ++order) {
    for (char member = 'A'; member < 'A' + rules_.players; ++member) {
      if (member != sides[order] && !ArePartners(member, sides[order])) continue;
      ranks[member - 'A'] = -9 + (rules_.play_on == PlayOn::kRound ? 0 : order);
    }
  }
  return ranks;
}

std::string ReferenceRules::Places() const {
  const std::vector<int> ranks = Ranks();
  std::string text;
  for (const int rank : ranks) {
    const auto ahead = std::ranges::count_if(ranks, [&](int other) { return other < rank; });
    const auto place = 1 + ahead * rules_.sides() / rules_.players;
    text += (text.empty() ? "" : " ") + std::to_string(IsOver() || rank < 0 ? place : 0);
  }
  return text;
}

std::string ReferenceRules::Result() const {
  if (!IsOver()) return "none";
  const std::vector<int> ranks = Ranks();
  const auto least = std::ranges::min_element(ranks);
  if (std::ranges::count(ranks, *least) > rules_.players / rules_.sides()) return "draw";
  return "p" + std::to_string(least - ranks.begin() + 1) + "win";
}

bool ReferenceRules::MayEnd(Spot from, Spot to) const {
  if (board_.at(from) != mover_ || board_.at(to) != '.') return false;
  if (rules_.target_lock != TargetLock::kOff && InTarget(from, mover_) && !InTarget(to, mover_)) {
    return false;
  }
  if (rules_.rest_in_other_points) return true;
  return std::ranges::none_of(
      std::vector<std::string>{"a1", "e1", "m1", "q1", "m13", "e13"}, [&](const std::string& tip) {
        return InTriangle(to, tip, 4) && tip != HomeTip(mover_) && tip != TargetTip(mover_);
      });
}

std::set<ReferenceRules::Spot> ReferenceRules::Hops(Spot origin, Spot at) const {
  const bool held = rules_.target_lock == TargetLock::kHop && InTarget(at, mover_);
  std::set<Spot> landings;
  for (const Spot way : {Spot{0, 2}, {0, -2}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    for (int span = 1; span <= (rules_.jumps == Jumps::kLong ? 6 : 1); ++span) {
      bool clear = true;
      Spot spot = at;
      for (int i = 1; i <= 2 * span && clear; ++i) {
        spot = {spot.row + way.row, spot.column + way.column};
        clear = board_.contains(spot) && (spot != origin && board_.at(spot) != '.') == (i == span);
      }
      if (clear && (!held || InTarget(spot, mover_))) landings.insert(spot);
    }
  }
  return landings;
}

std::map<std::string, int> ReferenceRules::Moves() const {
  if (IsOver()) return {};
  if (finished_.find(mover_) != finished_.npos) return {{"0000", 0}};
  std::map<std::string, int> moves;
  for (const auto& [from, holder] : board_) {
    if (holder != mover_) continue;
    std::map<Spot, int> hops = {{from, 0}};
    for (std::deque<Spot> queue = {from}; !queue.empty(); queue.pop_front()) {
      for (const Spot landing : Hops(from, queue.front())) {
        if (hops.emplace(landing, hops[queue.front()] + 1).second) queue.push_back(landing);
      }
    }
    for (const auto& [to, name] : names_) {
      if (Steps(from, to) == 1) hops[to] = 1;
    }
    for (const auto& [to, count] : hops) {
      if (MayEnd(from, to)) moves[names_.at(from) + names_.at(to)] = count;
    }
  }
  if (moves.empty()) moves["0000"] = 0;
  return moves;
}

bool ReferenceRules::Allows(const std::vector<std::string>& route) const {
  const Spot from = spots_.at(route.front());
  const Spot to = spots_.at(route.back());
  if (!MayEnd(from, to)) return false;
  if (route.size() == 2 && Steps(from, to) == 1) return true;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (!Hops(from, spots_.at(route[i - 1])).contains(spots_.at(route[i]))) return false;
  }
  return true;
}

}  // namespace starhop
