#pragma once

#include <string>

#include <absl/strings/escaping.h>

#include "platform/random.h"

namespace starhop::gui {

// 22 characters that hold 128 bits from the system's generator.
inline std::string NewSecret() { return absl::WebSafeBase64Escape(RandomBytes(16)); }

}  // namespace starhop::gui
