#pragma once

#include <string>

#include "engine/review/explanation.h"
#include "protocol/server/parse/dialect.h"

namespace starhop {

// The answer to `explain`, through `explainok`.
std::string ExplanationLines(Dialect dialect, const Position& position,
                             const Explanation& explanation);

}  // namespace starhop
