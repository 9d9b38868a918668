#include "platform/paths.h"

#include "base/text.h"

namespace starhop {

std::filesystem::path PathOf(const std::string& text) {
  const std::string valid = ValidUtf8(text);
  return std::u8string(valid.begin(), valid.end());
}

}  // namespace starhop
