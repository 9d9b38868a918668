// The comment after a move, in the form that chess tools read: "+0.35/12 0.021s n=5000, words".
#pragma once

#include <string>

#include <absl/strings/string_view.h>

#include "engine/record.h"

namespace starhop {

// Without the braces. Empty if there is nothing to say.
std::string CommentOn(const RecordedMove& move);

// Fills in the figures that lead `text`, and keeps the rest as the move's comment.
void ReadComment(absl::string_view text, RecordedMove& move);

}  // namespace starhop
