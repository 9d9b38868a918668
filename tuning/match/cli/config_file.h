// Settings in a file: a flag and its values on each line, as in `each = tc=10+0.1`.
#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

namespace starhop::match {

struct ConfigLine {
  std::int64_t number = 0;
  std::vector<std::string> words;  // As they would be typed on a command line
};

absl::StatusOr<std::vector<ConfigLine>> ReadConfig(std::istream& in);

}  // namespace starhop::match
