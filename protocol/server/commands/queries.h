#pragma once

#include <string>

#include <absl/status/statusor.h>

#include "engine/position.h"
#include "protocol/server/parse/dialect.h"
#include "protocol/server/parse/words.h"

namespace starhop {

// The `response` line for the words after `query`.
absl::StatusOr<std::string> AnswerQuery(Dialect dialect, const Position& position, Words words);

}  // namespace starhop
