// Files that a byte-order mark declares to be UTF-16. A library of its own, since it needs ICU and
// the engine must not.
#pragma once

#include <istream>

#include "engine/text_reader.h"

namespace starhop {

// The text of `in` as UTF-8, for a TextReader or a PgnScanner. `in` must outlive the result.
TextSource Decoded(std::istream& in);

// What the mark at the start of `in` declares, such as "UTF-16LE". Null for UTF-8 or no mark.
const char* MarkedEncoding(std::istream& in);

}  // namespace starhop
