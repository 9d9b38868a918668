#pragma once

#include <span>
#include <string>

#include <absl/strings/string_view.h>

namespace starhop::match {

// Does what the arguments of `starhop-match` ask, and returns its exit status.
int RunProgram(std::span<const std::string> arguments, absl::string_view version);

}  // namespace starhop::match
