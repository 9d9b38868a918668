#pragma once

#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "engine/record.h"

namespace starhop::fuzz {

// Throws unless `holds`.
void Require(bool holds, absl::string_view promise);

// Whether `status` is OK. If not, its message must be one line of text.
bool Succeeded(const absl::Status& status);

// Writing the game and reading it back must change neither its moves nor its result.
void RequireRoundTrip(const GameRecord& game);

std::vector<absl::string_view> LinesOf(absl::string_view input);

// Removes the first byte and returns it, or 0.
int TakeByte(absl::string_view& input);

// The path of this process's one scratch file, which now holds `bytes`.
std::string FileWith(absl::string_view bytes);

}  // namespace starhop::fuzz
