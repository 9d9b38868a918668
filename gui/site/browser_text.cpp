// What ICU does for the server. Here the browser does it, through imports.js.
#include "engine/text_decoder.h"
#include "gui/session/model/letters.h"

extern "C" {
bool host_is_space_or_control(char32_t letter);
bool host_modifies_letter_before(char32_t letter);
bool host_is_invisible(char32_t letter);
}

namespace starhop {

// The worker has already turned UTF-16 into UTF-8.
TextSource Decoded(std::istream& in) { return BytesOf(in); }

namespace gui {

bool IsSpaceOrControl(char32_t letter) { return host_is_space_or_control(letter); }
bool ModifiesLetterBefore(char32_t letter) { return host_modifies_letter_before(letter); }
bool IsInvisible(char32_t letter) { return host_is_invisible(letter); }

}  // namespace gui
}  // namespace starhop
