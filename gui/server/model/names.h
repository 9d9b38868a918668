// Makes the names that people give fit to show.
#pragma once

#include <string>

#include <absl/strings/string_view.h>

namespace starhop::gui {

// Without the space around it, and with a space for each character that could break or reorder a
// line. `text` is UTF-8.
std::string CleanName(absl::string_view text);

// Its first kLongestName characters. A clean name stays clean.
std::string ShortName(absl::string_view name);

}  // namespace starhop::gui
