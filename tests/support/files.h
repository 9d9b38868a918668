#pragma once

#include <fstream>
#include <sstream>
#include <string>

namespace starhop {

// Empty if there is no such file.
inline std::string Contents(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace starhop
