// What an engine answers to `explain`.
#pragma once

#include <span>
#include <string>

#include <absl/status/statusor.h>

#include "engine/position.h"
#include "engine/review/explanation.h"

namespace starhop::client {

// `lines` are the answer for `position`. Lines and tags of an unknown kind are no fault, so that an
// engine may add some. DataLoss if the answer makes no sense.
absl::StatusOr<Explanation> ParseExplanation(const Position& position,
                                             std::span<const std::string> lines);

}  // namespace starhop::client
