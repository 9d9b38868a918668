// The syntax of a tag, `[Name "value"]`.
#pragma once

#include <optional>

#include <absl/strings/string_view.h>

#include "engine/record.h"

namespace starhop {

// Takes a tag off the front of `text`, which starts with its bracket. Its quotes may be typeset.
std::optional<PgnTag> TakeTag(absl::string_view& text);

// Whether Starhop may add a tag of this name to a game that it writes, reviews or merges.
bool IsOwnTag(absl::string_view name);

}  // namespace starhop
