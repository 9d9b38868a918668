// The user's own folders and browser.
#pragma once

#include <string>

namespace starhop {

// Where programs keep their data and their settings. Empty if the environment names no home.
std::string UserDataFolder();
std::string UserConfigFolder();

// Whether a program for opening links could be started. It outlives this process. Any account on
// the machine can read `url` in its arguments.
bool OpenInBrowser(const std::string& url);

}  // namespace starhop
