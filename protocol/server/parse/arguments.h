// The words after `setoption`, `explain`, `solve` and `bench`.
#pragma once

#include <cstdint>
#include <string>

#include <absl/status/statusor.h>

#include "api/bot.h"
#include "protocol/server/parse/words.h"

namespace starhop {

struct OptionRequest {
  std::string name;
  std::string value;
};

// These give the name as `options` has it.
absl::StatusOr<OptionRequest> ParseSetOption(const api::OptionTable& options, Words words);
absl::StatusOr<OptionRequest> ParseAssignment(const api::OptionTable& options,
                                              absl::string_view name_equals_value);

struct ExplainRequest {
  absl::string_view move;  // Empty for the best one
  std::int64_t nodes = api::Bot::kUsualExplainNodes;
};

absl::StatusOr<ExplainRequest> ParseExplain(Words words);

absl::StatusOr<Limits> ParseSolve(Words words);

// The depth that no search may pass.
absl::StatusOr<int> ParseBenchDepth(Words words);

}  // namespace starhop
