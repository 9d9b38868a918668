#include "gui/session/model/names.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "gui/session/model/limits.h"

namespace starhop::gui {
namespace {

// Unicode counts the fillers as letters and symbols, but fonts draw nothing for them.
bool IsBlank(UChar32 letter) {
  constexpr std::u32string_view kFillers = U"\u115F\u1160\u2800\u3164\uFFA0\U0001D159";
  return u_isUWhiteSpace(letter) != 0 || u_charType(letter) == U_CONTROL_CHAR ||
         kFillers.find(letter) != kFillers.npos;
}

// An accent, a joiner or a variation selector, which emoji and many scripts need.
bool ModifiesLetterBefore(UChar32 letter) {
  const int kind = u_getIntPropertyValue(letter, UCHAR_GRAPHEME_CLUSTER_BREAK);
  return kind == U_GCB_EXTEND || kind == U_GCB_ZWJ;
}

bool IsInvisible(UChar32 letter) {
  return u_charType(letter) == U_FORMAT_CHAR ||
         u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

}  // namespace

std::string CleanName(absl::string_view text) {
  const auto given = icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
  icu::UnicodeString kept;
  bool follows_letter = false;
  for (int at = 0; at < given.length(); at = given.moveIndex32(at, 1)) {
    const UChar32 letter = given.char32At(at);
    if (ModifiesLetterBefore(letter)) {
      if (follows_letter) kept.append(letter);
    } else if (IsBlank(letter) || !IsInvisible(letter)) {
      follows_letter = !IsBlank(letter);
      kept.append(follows_letter ? letter : UChar32{' '});
    }
  }
  std::string name;
  absl::RemoveExtraAsciiWhitespace(&kept.toUTF8String(name));
  return name;
}

std::string ShortName(absl::string_view name) {
  int characters = 0;
  const auto* end = std::ranges::find_if(
      name, [&](char byte) { return (byte & 0xC0) != 0x80 && ++characters > kLongestName; });
  return std::string(absl::StripTrailingAsciiWhitespace(name.substr(0, end - name.begin())));
}

}  // namespace starhop::gui
