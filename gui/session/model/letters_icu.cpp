#include <unicode/uchar.h>

#include "gui/session/model/letters.h"

namespace starhop::gui {

bool IsSpaceOrControl(char32_t letter) {
  return u_isUWhiteSpace(letter) != 0 || u_charType(letter) == U_CONTROL_CHAR;
}

bool ModifiesLetterBefore(char32_t letter) {
  const int kind = u_getIntPropertyValue(letter, UCHAR_GRAPHEME_CLUSTER_BREAK);
  return kind == U_GCB_EXTEND || kind == U_GCB_ZWJ;
}

bool IsInvisible(char32_t letter) {
  return u_charType(letter) == U_FORMAT_CHAR ||
         u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

}  // namespace starhop::gui
