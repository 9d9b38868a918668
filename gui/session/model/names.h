// Makes the names that people give fit to show.
#pragma once

#include <string>

#include <absl/strings/string_view.h>

namespace starhop::gui {

// With one plain space between its words, and none of the characters that show as nothing or
// reorder a line. Empty if nothing of it would show. `text` is UTF-8.
std::string CleanName(absl::string_view text);

// Its first kLongestName characters. A clean name stays clean.
std::string ShortName(absl::string_view name);

}  // namespace starhop::gui
