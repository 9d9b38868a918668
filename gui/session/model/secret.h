// Ids, keys and secrets.
#pragma once

#include <string>

#include <absl/strings/string_view.h>

namespace starhop::gui {

// 22 characters that are safe in a URL, holding 128 bits from the system's generator.
std::string NewSecret();

// Whether `text` is 22 to 64 such characters.
bool IsWellFormedSecret(absl::string_view text);

// Takes as long wherever they differ. An empty secret matches nothing.
bool IsSameSecret(absl::string_view given, absl::string_view kept);

}  // namespace starhop::gui
