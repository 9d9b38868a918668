// The ASCII behind the punctuation that word processors, mail programs and web pages put in text.
#pragma once

#include <string>

#include <absl/strings/string_view.h>

namespace starhop {

// `text` with straight quotes, hyphens, plain spaces, "..." and "1/2" for their typeset forms, and
// without invisible characters. For notation only: names and comments stay as they were typed.
std::string Plain(absl::string_view text);

// Removes the first character of `text`, which must have one, and returns its plain form.
std::string TakePlain(absl::string_view& text);

// The first byte of that form, or 0 if there is none.
char PeekPlain(absl::string_view text);

// Without the spaces of any kind and the invisible characters at its start.
absl::string_view SkipSpace(absl::string_view text);

// Without the "> " that a reply puts before each line.
absl::string_view SkipMailQuote(absl::string_view line);

}  // namespace starhop
