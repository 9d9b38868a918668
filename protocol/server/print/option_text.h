#pragma once

#include <string>

#include "api/options/option_table.h"

namespace starhop {

// As the handshake gives it: "type spin default 1 min 1 max 8".
std::string DeclarationOf(const api::Option& option);

}  // namespace starhop
