// Checks that an engine answers what a match will ask of it.
#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include <absl/status/status.h>

#include "protocol/client/engine.h"

namespace starhop::match {

using OnPassed = std::function<void(const std::string& step)>;

struct ComplianceTerms {
  Rules rules;
  bool needs_score = true;
};

// Reports each step that passes. The error names the first that does not.
absl::Status CheckCompliance(const client::EngineSetup& setup, const ComplianceTerms& terms,
                             const OnPassed& on_passed, const std::stop_token& cancel = {});

}  // namespace starhop::match
