// Checks that an engine answers what a match will ask of it.
#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include <absl/status/status.h>

#include "protocol/client/engine.h"

namespace starhop::match {

// Reports each step that passes. The error names the first that does not.
absl::Status CheckCompliance(const client::EngineSetup& setup,
                             const std::function<void(const std::string&)>& on_passed,
                             const std::stop_token& cancel = {});

}  // namespace starhop::match
