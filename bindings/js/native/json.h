// The values of api/ in the forms that src/types.ts declares.
#pragma once

#include <span>

#include <nlohmann/json.hpp>

#include "api/checked_bot.h"
#include "api/recorded_game.h"

namespace starhop::js {

using Json = nlohmann::json;

Json HolesJson();
Json MovesJson(std::span<const api::RoutedMove> moves);
Json StateJson(const api::RecordedGame& game);
Json AnalysisJson(const api::Analysis& analysis);
Json SolutionJson(const api::RoutedSolution& solution);
Json ExplanationJson(const Position& position, const Explanation& explanation);

}  // namespace starhop::js
