#pragma once

#include "gui/server/routes/page.h"

namespace starhop::gui {

// The whole of starhop-gui. Returns its exit status.
int RunProgram(int argc, const char* const* argv, PageFiles page);

}  // namespace starhop::gui
