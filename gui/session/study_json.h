// What engines find, in the shapes of docs/routes.md.
#pragma once

#include "gui/session/engine_runner.h"
#include "gui/session/model/fields.h"

namespace starhop::gui {

Json SolutionJson(Position position, const Solution& solution);
Json LineJson(const Position& position, const SearchLine& line);
Json ExplanationJson(const Position& position, const Explanation& explanation);

}  // namespace starhop::gui
