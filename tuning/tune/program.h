#pragma once

#include <string>
#include <vector>

namespace starhop {

// Runs starhop-tune with the arguments after its name, and returns its exit status.
int RunTune(const std::vector<std::string>& arguments, const std::string& version);

}  // namespace starhop
