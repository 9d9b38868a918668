// What Unicode says of a character. ICU answers on a server, and the browser on the static site.
#pragma once

namespace starhop::gui {

bool IsSpaceOrControl(char32_t letter);

// An accent, a joiner or a variation selector, which emoji and many scripts need.
bool ModifiesLetterBefore(char32_t letter);

bool IsInvisible(char32_t letter);

}  // namespace starhop::gui
