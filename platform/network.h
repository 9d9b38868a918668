// This machine's names, addresses and connections.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace starhop {

// Its host name, and that name on the local network, in lower case.
std::vector<std::string> MachineNames();

// The IPv4 address at which neighbours are likeliest to reach it.
std::optional<std::string> HomeNetworkAddress();

// Whether this process's user holds both ends of the TCP connection between two of its ports.
bool IsOwnConnection(int client_port, int server_port);

}  // namespace starhop
