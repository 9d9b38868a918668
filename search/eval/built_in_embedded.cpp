#include "search/eval/built_in_networks.h"

namespace starhop {

// The entry is the whole file.
std::optional<Network> LoadBuiltInNetwork(absl::string_view entry) {
  return ParseNetwork(entry).value();
}

}  // namespace starhop
