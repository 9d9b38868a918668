// The constants of MCTS that depend on whose turn it is.
#pragma once

#include "search/eval/evaluator.h"
#include "search/parameters.h"

namespace starhop {

struct TurnParameters {
  int first_width;
  int exploration;
};

// For the evaluator's present position.
inline TurnParameters ForTurn(const Evaluator& evaluator, const Parameters& parameters) {
  if (evaluator.IsRootSide(evaluator.position().turn()))
    return {parameters.first_width, parameters.exploration};
  if (evaluator.IsForecast()) return {parameters.forecast_width, parameters.forecast_exploration};
  return {parameters.rival_first_width, parameters.rival_exploration};
}

}  // namespace starhop
