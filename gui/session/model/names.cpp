#include "gui/session/model/names.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <utf8.h>

#include "base/text.h"
#include "gui/session/model/letters.h"
#include "gui/session/model/limits.h"

namespace starhop::gui {
namespace {

// Unicode counts the fillers as letters and symbols, but fonts draw nothing for them.
bool IsBlank(char32_t letter) {
  constexpr std::u32string_view kFillers = U"\u115F\u1160\u2800\u3164\uFFA0\U0001D159";
  return IsSpaceOrControl(letter) || kFillers.find(letter) != kFillers.npos;
}

}  // namespace

std::string CleanName(absl::string_view text) {
  std::u32string kept;
  bool follows_letter = false;
  for (const char32_t letter : utf8::utf8to32(ValidUtf8(text))) {
    if (ModifiesLetterBefore(letter)) {
      if (follows_letter) kept += letter;
    } else if (IsBlank(letter) || !IsInvisible(letter)) {
      follows_letter = !IsBlank(letter);
      kept += follows_letter ? letter : U' ';
    }
  }
  std::string name = utf8::utf32to8(kept);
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
