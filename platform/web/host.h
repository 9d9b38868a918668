// What JavaScript does for the WebAssembly build, beyond being its console. imports.js connects
// them.
#pragma once

#include <optional>
#include <string>

namespace starhop {

// Whether ReadFromConsole would return at once. Every few milliseconds it lets the event loop run,
// since messages reach a worker in no other way.
bool ConsoleHasInput();

// Waits for one of the files that are shipped with the module. If there is none, the host knows
// why.
std::optional<std::string> FetchAsset(const std::string& name);

void ReportDamagedAsset(const std::string& name);

}  // namespace starhop
