// Says why a run cannot go on from a file that other settings made.
#pragma once

#include <map>
#include <string>

namespace starhop {

// Each value as text, by the name of its flag.
using NamedSettings = std::map<std::string, std::string>;

// "--nodes was 50, not 100, and whose --seed was 1, not 2", to follow "a run whose". Empty if they
// agree.
std::string ChangedSettings(const NamedSettings& was, const NamedSettings& now);

}  // namespace starhop
