#include "platform/paths.h"

namespace starhop {

std::filesystem::path PathOf(const std::string& text) { return text; }

}  // namespace starhop
