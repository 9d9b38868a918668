#pragma once

#include <filesystem>
#include <string>

namespace starhop {

// A path as users give it, which is UTF-8 on every system.
std::filesystem::path PathOf(const std::string& text);

}  // namespace starhop
