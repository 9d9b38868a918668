#pragma once

#include "protocol/server/commands/build_info.h"

namespace starhop {

// Does what the flags ask, and returns the exit status.
int RunCommandLine(int argc, const char* const* argv, const BuildInfo& build);

}  // namespace starhop
