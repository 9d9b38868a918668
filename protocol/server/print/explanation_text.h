#pragma once

#include <cstdint>
#include <string>

#include <absl/status/statusor.h>

#include "protocol/server/commands/engine_state.h"
#include "protocol/server/parse/words.h"

namespace starhop {

// The words after `explain`.
struct ExplainRequest {
  absl::string_view move;  // Empty for the best one
  std::int64_t nodes = coach::Effort::kUsualNodes;
};

absl::StatusOr<ExplainRequest> ParseExplain(Words words);

// The lines through `explainok`. A job may be running meanwhile.
absl::StatusOr<std::string> AnswerExplain(EngineState& engine, Words words, const Signals& signals);

}  // namespace starhop
