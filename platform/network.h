// What the server asks of the machine that it runs on.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace starhop::gui {

// Its host name, and that name on the local network, in lower case.
std::vector<std::string> MachineNames();

// The IPv4 address at which neighbours are likeliest to reach it.
std::optional<std::string> HomeNetworkAddress();

// Empty if the environment names no home.
std::string DefaultDataFolder();

// Whether this process's user holds both ends of the TCP connection between two of its ports.
bool IsOwnConnection(int client_port, int server_port);

// Whether a program for opening links could be started. It outlives this process. Any account on
// the machine can read `url` in its arguments.
bool OpenInBrowser(const std::string& url);

}  // namespace starhop::gui
