// Which requests are let in, and who is taken to have sent them.
#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "gui/server/net/site.h"
#include "gui/session/services.h"

namespace starhop::gui {

// "https://example.org" from a URL with no path, as a browser would write it in Origin.
absl::StatusOr<std::string> OriginOf(absl::string_view url);

// "http://[::1]:80".
std::string HttpUrl(const std::string& host, int port);

// From our own header, or else from Authorization, which a proxy in front may need for itself.
// Empty if there is none.
std::string KeyIn(const HttpRequest& request);

struct AccessControl {
  // Whether other machines can reach the server. Only then does an address tell callers apart.
  bool open = false;
  std::string public_origin;       // Empty if there is no proxy
  std::vector<std::string> names;  // That Host may give, beside loopback and the address reached
  std::string owner_key;

  // Refuses another site's pages, also when it has pointed its own name at this machine.
  absl::Status Check(const HttpRequest& request) const;

  // The client's, as far as it can be trusted.
  std::string AddressOf(const HttpRequest& request) const;

  // Only the key makes an owner: other accounts on this machine reach loopback too.
  absl::StatusOr<Identity> Identify(const std::string& address, const std::string& key) const;
};

}  // namespace starhop::gui
