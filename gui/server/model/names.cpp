#include "gui/server/model/names.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "engine/text.h"
#include "gui/server/limits.h"

namespace starhop::gui {

std::string CleanName(absl::string_view text) {
  std::string name = WithoutControls(text);
  // Line separators, and the marks that override the direction of the text around them.
  for (const char last : absl::string_view("\xA8\xA9\xAA\xAB\xAC\xAD\xAE")) {
    absl::StrReplaceAll({{std::string("\xE2\x80") + last, " "}}, &name);
  }
  for (const char last : absl::string_view("\xA6\xA7\xA8\xA9")) {
    absl::StrReplaceAll({{std::string("\xE2\x81") + last, " "}}, &name);
  }
  absl::RemoveExtraAsciiWhitespace(&name);
  return name;
}

std::string ShortName(absl::string_view name) {
  int characters = 0;
  const auto* end = std::ranges::find_if(
      name, [&](char byte) { return (byte & 0xC0) != 0x80 && ++characters > kLongestName; });
  return std::string(absl::StripTrailingAsciiWhitespace(name.substr(0, end - name.begin())));
}

}  // namespace starhop::gui
