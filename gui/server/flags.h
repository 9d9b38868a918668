// The command line of starhop-gui.
#pragma once

#include <string>

#include <absl/status/statusor.h>

#include "gui/server/server.h"

namespace starhop::gui {

struct Invocation {
  std::string answer;  // To --help or --version; the rest then means nothing
  ServerSettings settings;
  bool opens_browser = true;
};

absl::StatusOr<Invocation> ParseFlags(int argc, const char* const* argv);

}  // namespace starhop::gui
