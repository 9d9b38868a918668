// Ids, keys and secrets.
#pragma once

#include <functional>
#include <string>

#include <absl/strings/string_view.h>

namespace starhop::gui {

// Makes a well-formed secret that nobody can guess.
using SecretSource = std::function<std::string()>;

// Whether `text` is 22 to 64 characters that are safe in a URL.
bool IsWellFormedSecret(absl::string_view text);

// Takes as long wherever they differ. An empty secret matches nothing.
bool IsSameSecret(absl::string_view given, absl::string_view kept);

}  // namespace starhop::gui
