#include "gui/session/model/secret.h"

#include <algorithm>

#include <absl/strings/ascii.h>

namespace starhop::gui {

bool IsWellFormedSecret(absl::string_view text) {
  return text.size() >= 22 && text.size() <= 64 && std::ranges::all_of(text, [](char letter) {
           return absl::ascii_isalnum(letter) || letter == '-' || letter == '_';
         });
}

bool IsSameSecret(absl::string_view given, absl::string_view kept) {
  if (kept.empty() || given.size() != kept.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < kept.size(); ++i) difference |= given[i] ^ kept[i];
  return difference == 0;
}

}  // namespace starhop::gui
