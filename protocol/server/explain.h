#pragma once

#include <string>

#include <absl/status/statusor.h>

#include "protocol/server/engine_state.h"
#include "protocol/server/words.h"

namespace starhop {

// The lines through `explainok`, for the words after `explain`. A job may be running meanwhile.
absl::StatusOr<std::string> AnswerExplain(EngineState& engine, Words words);

}  // namespace starhop
