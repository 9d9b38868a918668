#include "search/parameters.h"

#include <algorithm>
#include <iterator>

#include <absl/strings/str_cat.h>

namespace starhop {
namespace {

constexpr ParameterInfo kInfos[] = {
    {"StepCost", &Parameters::step_cost, 0, 80, {0, 9, 11, 16}},
    {"RowCost", &Parameters::row_cost, 0, 80, {12, 16, 13, 7}},
    {"LagCost", &Parameters::lag_cost, 0, 40, {10, 1, 4, 5}},
    {"OffCentreCost", &Parameters::off_centre_cost, 0, 30, {4, 6, 5, 4}},
    {"FarOffCost", &Parameters::far_off_cost, 0, 40, {19, 11, 6, 4}},
    {"OutsideCost", &Parameters::outside_cost, 0, 150, {0, 0, 6, 8}},
    {"AtHomeCost", &Parameters::at_home_cost, 0, 100, {0, 2, 0, 0}},
    {"SidePointCost", &Parameters::side_point_cost, 0, 200, {53, 13, 16, 17}},
    {"StragglerCost", &Parameters::straggler_cost, 0, 120, {57, 45, 29, 20}},
    {"Tempo", &Parameters::tempo, 0, 300, {83, 95, 88, 99}},
    {"RivalBlend", &Parameters::rival_blend, 40, 2000, {400, 170, 170, 400}},
    {"ForecastBlend", &Parameters::forecast_blend, 40, 2000, {400, 170, 170, 200}},
    {"PartnerBlend", &Parameters::partner_blend, 40, 4000, {300, 300, 300, 300}},
    {"PlaceWeight", &Parameters::place_weight, 0, 100, {100, 100, 100, 100}},
    {"FinishBonus", &Parameters::finish_bonus, 0, 400, {50, 50, 50, 50}},
    {"DecidedLead", &Parameters::decided_lead, 200, 20000, {800, 800, 800, 800}},
    {"LimitRounds", &Parameters::limit_rounds, 1, 40, {10, 10, 10, 10}},
    {"LimitStepValue", &Parameters::limit_step_value, 10, 200, {50, 50, 50, 50}},
    {"ChanceScale", &Parameters::chance_scale, 5, 600, {20, 5, 27, 19}},
    {"ChanceScalePerStep", &Parameters::chance_scale_per_step, 0, 600, {13, 263, 174, 372}},
    {"ChanceBias", &Parameters::chance_bias, -300, 600, {-1, -23, -16, -33}},
    {"LeastDoubt", &Parameters::least_doubt, 0, 1000, {0, 0, 0, 0}},
    {"CoachDoubt", &Parameters::coach_doubt, 0, 1000, {400, 0, 0, 0}},
    {"TableDepth", &Parameters::tt_depth, 1, 4, {2, 2, 2, 2}},
    {"AspirationWindow", &Parameters::aspiration_window, 5, 200, {16, 30, 30, 30}},
    {"AspirationDepth", &Parameters::aspiration_depth, 2, 10, {4, 4, 4, 4}},
    {"RootMargin", &Parameters::root_margin, -100, 1000, {125, 20, 20, 20}},
    {"RootMarginPerDepth", &Parameters::root_margin_per_depth, 2, 100, {21, 12, 12, 12}},
    {"CutoffDepth", &Parameters::reverse_futility_depth, 0, 12, {6, 6, 6, 6}},
    {"CutoffMargin", &Parameters::reverse_futility_margin, -100, 200, {11, 0, 0, 0}},
    {"CutoffMarginPerDepth",
     &Parameters::reverse_futility_margin_per_depth,
     0,
     200,
     {20, 45, 45, 45}},
    {"FutilityDepth", &Parameters::futility_depth, 0, 12, {5, 5, 5, 5}},
    {"FutilityMargin", &Parameters::futility_margin, -100, 300, {24, 40, 40, 40}},
    {"FutilityMarginPerDepth", &Parameters::futility_margin_per_depth, 0, 200, {53, 50, 50, 50}},
    {"WidthBase", &Parameters::late_move_base, 16, 320, {123, 56, 56, 56}},
    {"WidthGrowth", &Parameters::late_move_growth, 0, 64, {2, 14, 14, 14}},
    {"BackwardDepth", &Parameters::backward_depth, 1, 20, {8, 5, 5, 5}},
    {"ReductionBase", &Parameters::reduction_base, -256, 512, {30, 100, 100, 100}},
    {"ReductionGrowth", &Parameters::reduction_growth, 0, 200, {93, 55, 55, 55}},
    {"ReductionMainLine", &Parameters::reduction_pv_node, 0, 512, {198, 200, 200, 200}},
    {"ReductionCutNode", &Parameters::reduction_cut_node, 0, 512, {100, 128, 128, 128}},
    {"ReductionOrderGap", &Parameters::reduction_order_gap, 0, 512, {112, 100, 100, 100}},
    {"ReductionDeficit", &Parameters::reduction_deficit, 0, 1000, {295, 200, 200, 200}},
    {"UnknownDepth", &Parameters::iir_depth, 2, 20, {7, 5, 5, 5}},
    {"HistoryBonus", &Parameters::history_bonus, 20, 1000, {200, 200, 200, 200}},
    {"HistoryBonusCap", &Parameters::history_bonus_cap, 200, 4000, {1500, 1500, 1500, 1500}},
    {"HistoryWeight", &Parameters::history_weight, 0, 400, {89, 90, 90, 90}},
    {"ReplyWeight", &Parameters::reply_weight, 0, 400, {56, 50, 50, 50}},
    {"RivalWidth", &Parameters::rival_width, 1, 16, {4, 4, 3, 3}},
    {"RivalDeviations", &Parameters::rival_deviations, 0, 5, {1, 1, 1, 1}},
    {"Exploration", &Parameters::exploration, 10, 700, {150, 200, 170, 150}},
    {"RivalExploration", &Parameters::rival_exploration, 10, 700, {150, 150, 100, 80}},
    {"PriorScale", &Parameters::prior_scale, 5, 300, {30, 60, 45, 35}},
    {"ForecastWeight", &Parameters::forecast_weight, 0, 200, {35, 35, 30, 30}},
    {"ForecastScale", &Parameters::forecast_scale, 5, 300, {30, 35, 32, 24}},
    {"ForecastExploration", &Parameters::forecast_exploration, 10, 5000, {1000, 2000, 1000, 800}},
    {"ForecastWidth", &Parameters::forecast_width, 1, 14, {4, 3, 3, 2}},
    {"FirstWidth", &Parameters::first_width, 1, 14, {6, 7, 6, 6}},
    {"RivalFirstWidth", &Parameters::rival_first_width, 1, 14, {6, 4, 4, 4}},
    {"RankMargin", &Parameters::rank_margin, 0, 600, {200, 190, 190, 170}},
    {"WidenVisits", &Parameters::widen_visits, 1, 40, {7, 7, 7, 8}},
    {"SecondWidth", &Parameters::second_width, 4, 30, {14, 14, 14, 14}},
    {"RankMarginGrowth", &Parameters::rank_margin_growth, 0, 400, {200, 170, 150, 150}},
    {"RegretRefund", &Parameters::regret_refund, 0, 150, {110, 85, 80, 80}},
    {"VirtualLoss", &Parameters::virtual_loss, 0, 300, {40, 40, 40, 40}},
    {"RecencyVisits", &Parameters::recency_visits, 4, 100000, {60, 2000, 2000, 2000}},
    {"BatchVisits", &Parameters::batch_visits, 1, 64, {8, 8, 8, 8}},
    {"ResultBonus", &Parameters::result_bonus, 0, 2000, {400, 400, 400, 400}},
    {"RaceShare", &Parameters::race_share, 0, 90, {70, 70, 70, 70}},
    {"MovesLeftBase", &Parameters::moves_left_base, 1, 30, {5, 5, 5, 5}},
    {"MovesLeftPerStep", &Parameters::moves_left_per_step, 0, 100, {22, 22, 22, 22}},
    {"IncrementShare", &Parameters::increment_share, 0, 100, {80, 80, 80, 80}},
    {"Cushion", &Parameters::cushion, 0, 30, {8, 8, 8, 8}},
    {"HardLimitFactor", &Parameters::hard_limit_factor, 100, 800, {350, 350, 350, 350}},
    {"HardLimitShare", &Parameters::hard_limit_share, 10, 90, {50, 50, 50, 50}},
    {"SteadyShare", &Parameters::steady_share, 20, 150, {65, 65, 65, 65}},
    {"WaveringShare", &Parameters::instability_share, 0, 150, {35, 35, 35, 35}},
};
static_assert(std::size(kInfos) * sizeof(int) == sizeof(Parameters), "Each field needs a row");

}  // namespace

std::span<const ParameterInfo> ParameterInfos() { return kInfos; }

std::string ParameterInfo::OptionName(int players) const {
  return absl::StrCat(name, "_", players);
}

const ParameterInfo& InfoOf(int Parameters::*field) {
  return *std::ranges::find(kInfos, field, &ParameterInfo::field);
}

ParameterSets::ParameterSets() {
  for (std::size_t set = 0; set < sets_.size(); ++set) {
    for (const ParameterInfo& info : kInfos) sets_[set].*info.field = info.defaults[set];
  }
}

}  // namespace starhop
