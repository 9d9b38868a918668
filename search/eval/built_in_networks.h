// The networks that come with the engine: inside the program, or in a browser, beside it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "search/eval/network.h"

namespace starhop {

// Generated: the build's EVALFILE if it has one, search/networks/, and search/networks/levels/.
// Each entry starts with the header of a network's file.
std::vector<std::string_view> ChosenNetworkFiles();
std::vector<std::string_view> StrongestNetworkFiles();
std::vector<std::string_view> LevelNetworkFiles();

// None if it cannot be had just now.
std::optional<Network> LoadBuiltInNetwork(absl::string_view entry);

}  // namespace starhop
