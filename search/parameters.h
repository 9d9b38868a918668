// Every constant of the search, the clock and the classical evaluation, by name.
#pragma once

#include <array>
#include <span>
#include <string>

#include <absl/strings/string_view.h>

#include "engine/rules.h"

namespace starhop {

// Scores are in centimoves, a hundredth of a move.
struct Parameters {
  // Classical evaluation: what one marble costs its seat.
  int step_cost;        // Each step to the target's tip
  int row_cost;         // Each row to the target's tip
  int lag_cost;         // Those rows squared, in sixteenths: the rear matters most
  int off_centre_cost;  // Each half hole from the centre line
  int far_off_cost;     // The same squared, in sixteenths
  int outside_cost;     // Not yet in the target
  int at_home_cost;     // Still at home
  int side_point_cost;  // In a point that is neither home nor target
  int straggler_cost;   // Each step that the seat's rearmost marble has left
  int tempo;            // The worth of being next to move
  int rival_blend;      // Rivals further than this behind the best of them hardly count
  int forecast_blend;   // The same, for a network with roles
  int partner_blend;    // A partner further than this ahead of the slowest hardly counts
  int place_weight;  // Percent of a lead that is over all rivals, under PlayOn places. The rest is
                     // over the best
  int finish_bonus;  // For a seat that finishes while the game goes on
  int decided_lead;  // From this classical lead or deficit on, a network is not used
  int limit_rounds;  // Rounds before the limit over which distance takes over
  int limit_step_value;  // The worth of a step of distance at the limit

  // Chances of winning, which are only reported.
  int chance_scale;  // These three are the standard network's ChanceCurve
  int chance_scale_per_step;
  int chance_bias;
  int least_doubt;  // No curve's scales are less than this percent of those
  int coach_doubt;  // The coach's value for that: people hold a lead less surely

  // Alpha-beta.
  int tt_depth;  // Below this depth a node costs less than a transposition table lookup
  int aspiration_window;
  int aspiration_depth;
  int root_margin;  // A root move this far below the best at one ply is left out
  int root_margin_per_depth;
  int reverse_futility_depth;  // Reverse futility pruning applies up to this depth
  int reverse_futility_margin;
  int reverse_futility_margin_per_depth;
  int futility_depth;  // Futility pruning applies up to this depth
  int futility_margin;
  int futility_margin_per_depth;
  int late_move_base;       // Late move pruning: the moves tried, in sixteenths
  int late_move_growth;     // More of them for each depth squared, in sixteenths
  int backward_depth;       // From this depth a PV node tries backward moves
  int reduction_base;       // Late move reductions, in 256ths of a ply
  int reduction_growth;     // For each log2(depth) * log2(moves tried), in 256ths
  int reduction_pv_node;    // Less reduction at a PV node, in 256ths
  int reduction_cut_node;   // More where a cutoff is expected, in 256ths
  int reduction_order_gap;  // More for each move's worth below the first in order, in 256ths
  int reduction_deficit;    // More for each move that the evaluation is below alpha, in 256ths
  int iir_depth;            // Internal iterative reduction applies from this depth
  int history_bonus;        // For each depth
  int history_bonus_cap;
  int history_weight;    // Centimoves of move order for a full history
  int reply_weight;      // The same for the history of replies
  int rival_width;       // Moves that a rival tries when it may deviate from its first
  int rival_deviations;  // Rivals that may deviate between two of our turns

  // MCTS. With a network that has roles, a rival's turn is a forecast: a mean over its likely
  // moves.
  int exploration;        // PUCT's constant
  int rival_exploration;  // The same for the other seats, whose moves are only guessed at
  int prior_scale;        // The value that makes a move e times as likely
  int forecast_weight;  // Percent of its rank that a rival's move adds to its value, for a forecast
  int forecast_scale;   // As `prior_scale`, for a forecast
  int forecast_exploration;  // PUCT's constant there: large, so that visits follow the forecast
  int forecast_width;        // As `first_width`, for a forecast
  int first_width;           // Moves that a new node evaluates
  int rival_first_width;     // The same for the other seats
  int rank_margin;           // None of them is further below the first in rank
  int widen_visits;          // When a node first evaluates more. It does so again at 8 and 64 times
  int second_width;          // How many it then has. Later there is no such limit
  int rank_margin_growth;    // For each widening
  int regret_refund;   // Percent of what a move is worse than the best that its node is spared
  int virtual_loss;    // What a visit in progress costs a move
  int recency_visits;  // A move's value averages about this many of its latest visits
  int batch_visits;    // A move gets one more playout at a time for this many that it has had
  int result_bonus;    // What a finished game adds to the lead of its winner

  // The clock.
  int race_share;  // Percent of a move's budget for the shortest finish
  int moves_left_base;
  int moves_left_per_step;  // Hundredths of a move for each step of distance
  int increment_share;      // Percent
  int cushion;              // A clock of this many move overheads is spent at half the usual rate
  int hard_limit_factor;    // Percent of the soft limit
  int hard_limit_share;     // Percent of the clock
  int steady_share;         // Percent of the soft limit to use when the best move stands
  int instability_share;    // More percent for each recent change of the best move

  bool operator==(const Parameters&) const = default;
};

struct ParameterInfo {
  absl::string_view name;
  int Parameters::*field;
  int min;
  int max;
  std::array<int, kPlayerCounts.size()> defaults;  // For 2, 3, 4 and 6 players

  // As the tuning build offers it: "Tempo_2".
  std::string OptionName(int players) const;
};

std::span<const ParameterInfo> ParameterInfos();
const ParameterInfo& InfoOf(int Parameters::*field);

// The parameters for each player count, at first their defaults.
class ParameterSets {
 public:
  ParameterSets();

  Parameters& For(int players) { return sets_[PlayerCountIndex(players)]; }
  const Parameters& For(int players) const { return sets_[PlayerCountIndex(players)]; }

 private:
  std::array<Parameters, kPlayerCounts.size()> sets_{};
};

}  // namespace starhop
