// The number of players and the house rules.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

namespace starhop {

// Seats are numbered from 0 (A) in the order of play.
using Seat = int;
inline constexpr int kMaxSeats = 6;
inline constexpr int kMaxMarbles = 15;
inline constexpr int kMaxRoundLimit = 100'000'000;
inline constexpr std::array<int, 4> kPlayerCounts = {2, 3, 4, 6};

template <class T>
using BySeat = std::array<T, kMaxSeats>;

// How many turns after `from` it is the turn of `to`: 0 for the same seat.
constexpr int TurnsBetween(Seat from, Seat to, int players) {
  return to - from + (to < from ? players : 0);
}

constexpr char SeatLetter(Seat seat) { return static_cast<char>('A' + seat); }
inline std::string SeatText(Seat seat) { return {SeatLetter(seat)}; }

// The place of `players` in kPlayerCounts.
constexpr int PlayerCountIndex(int players) { return players == 6 ? 3 : players - 2; }

enum class Jumps : std::uint8_t { kAdjacent, kLong };
enum class TargetLock : std::uint8_t { kHop, kMove, kOff };
enum class WinRule : std::uint8_t { kFilled, kOwn };
enum class Teams : std::uint8_t { kNone, kOpposite, kAlternate };
enum class PlayOn : std::uint8_t { kOff, kRound, kPlaces };

struct Rules {
  int players = 2;
  int marbles = 10;
  Jumps jumps = Jumps::kAdjacent;
  bool rest_in_other_points = true;
  TargetLock target_lock = TargetLock::kHop;
  WinRule win_rule = WinRule::kFilled;
  int round_limit = 200;  // 0 for none
  Teams teams = Teams::kNone;
  PlayOn play_on = PlayOn::kOff;

  // A side is a team, or a seat that has none. It goes by the number of its first seat.
  constexpr int sides() const {
    return teams == Teams::kNone ? players : teams == Teams::kOpposite ? players / 2 : 2;
  }
  constexpr Seat SideOf(Seat seat) const { return teams == Teams::kNone ? seat : seat % sides(); }
  constexpr bool AreOnOneSide(Seat a, Seat b) const { return SideOf(a) == SideOf(b); }

  // Whether the first seat to finish ends the game, as it does without teams or playing on.
  constexpr bool ends_at_first_finish() const {
    return teams == Teams::kNone && play_on == PlayOn::kOff;
  }

  // Whether sides play on for a second place. Of two sides, one is left as soon as one finishes.
  constexpr bool has_later_places() const { return play_on == PlayOn::kPlaces && sides() > 2; }

  bool operator==(const Rules&) const = default;
};

// Refuses a combination that cannot be played, such as 15 marbles for six players.
absl::Status CheckRules(const Rules& rules);

// A rule as users name it: in an engine option, on a command line or in a game record.
struct RuleOption {
  absl::string_view name;
  absl::string_view help;
  std::vector<absl::string_view> values;  // Empty for a count from 0 to kMaxRoundLimit
  int (*get)(const Rules&);               // The count, or an index into `values`
  void (*set)(Rules&, int);
  // Files name such a rule only where it is not at its default, so that other games stay readable
  // as version 1.
  bool is_newer_than_version_1 = false;

  std::string ValueIn(const Rules& rules) const;
};

std::span<const RuleOption> RuleOptions();

// Null if no rule has this name, in any letter case.
const RuleOption* FindRuleOption(absl::string_view name);

// Sets one rule, or changes nothing. Call CheckRules once all are set.
absl::Status SetRule(Rules& rules, absl::string_view name, absl::string_view value);

// Rules by name, with their values.
using NamedRules = std::vector<std::pair<std::string, std::string>>;

// Of text such as "Players=3 Jumps=long". Neither names nor values are checked.
NamedRules SplitRules(absl::string_view text);

// Those that are not at their defaults.
NamedRules ChangedRules(const Rules& rules);

}  // namespace starhop
