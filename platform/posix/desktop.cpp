#include "platform/desktop.h"

#include <cstdlib>

#include "platform/process.h"

namespace starhop {
namespace {

std::string XdgFolder(const char* variable, const char* under_home) {
  // The XDG specification has a relative path ignored.
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return chosen;
  const char* home = std::getenv("HOME");
  return home == nullptr || home[0] == '\0' ? "" : std::string(home) + under_home;
}

}  // namespace

std::string UserDataFolder() { return XdgFolder("XDG_DATA_HOME", "/.local/share"); }
std::string UserConfigFolder() { return XdgFolder("XDG_CONFIG_HOME", "/.config"); }

bool OpenInBrowser(const std::string& url) {
  return StartDetached("xdg-open", {url}) || StartDetached("sensible-browser", {url});
}

}  // namespace starhop
