#include "gui/server/routes/access_control.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/strip.h>

#include "base/text.h"
#include "gui/server/net/http_server.h"
#include "gui/server/net/url.h"
#include "gui/session/model/secret.h"

namespace starhop::gui {
namespace {

// Empty unless `origin` is a scheme, a host and perhaps a port.
std::string HostOf(const std::string& origin) {
  const std::optional<Url> url = ParseUrl(origin);
  if (!url || url->has_more || absl::EndsWith(origin, ":")) return "";
  return url->scheme == "http" || url->scheme == "https" ? url->host : "";
}

}  // namespace

absl::StatusOr<std::string> OriginOf(absl::string_view url) {
  const std::string lower = absl::AsciiStrToLower(absl::StripSuffix(url, "/"));
  const bool secure = absl::StartsWith(lower, "https://");
  if (HostOf(lower).empty()) {
    return Invalid(Quoted(url),
                   " must be a scheme and a host with no path, as in https://example.org");
  }
  return std::string(absl::StripSuffix(lower, secure ? ":443" : ":80"));
}

std::string HttpUrl(const std::string& host, int port) {
  return absl::StrCat("http://", absl::StrContains(host, ':') ? "[" + host + "]" : host, ":", port);
}

std::string KeyIn(const HttpRequest& request) {
  if (!request.starhop_key.empty()) return request.starhop_key;
  constexpr absl::string_view kScheme = "Bearer ";
  const absl::string_view credentials = request.authorization;
  if (!absl::StartsWithIgnoreCase(credentials, kScheme)) return "";
  return std::string(absl::StripAsciiWhitespace(credentials.substr(kScheme.size())));
}

absl::Status AccessControl::Check(const HttpRequest& request) const {
  const std::string name = HostOf("http://" + request.host);
  const bool known = name == "localhost" || IsLoopback(name) || name == request.own_address ||
                     name == HostOf(public_origin) || std::ranges::count(names, name) != 0;
  if (name.empty() || !known) {
    return absl::PermissionDeniedError(absl::StrCat("this server does not answer to the Host ",
                                                    Quoted(request.host), "; see --public-url"));
  }
  const std::string& origin = request.origin;
  if (!origin.empty() && !absl::EqualsIgnoreCase(origin, "http://" + request.host) &&
      !absl::EqualsIgnoreCase(origin, public_origin)) {
    return absl::PermissionDeniedError(
        absl::StrCat("pages from the Origin ", Quoted(origin), " may not use this server"));
  }
  if (request.is_forwarded && !open) {
    return absl::PermissionDeniedError("behind a proxy, starhop-gui needs --public-url");
  }
  return absl::OkStatus();
}

std::string AccessControl::AddressOf(const HttpRequest& request) const {
  const absl::string_view hops = request.forwarded_for;
  if (public_origin.empty() || hops.empty() || !IsLoopback(request.peer_address)) {
    return request.peer_address;
  }
  // Only the last is the proxy's own word.
  return std::string(absl::StripAsciiWhitespace(hops.substr(hops.rfind(',') + 1)).substr(0, 64));
}

absl::StatusOr<Identity> AccessControl::Identify(const std::string& address,
                                                 const std::string& key) const {
  if (IsSameSecret(key, owner_key)) return Identity{kOwner, address, /*is_rate_limited=*/false};
  if (key.empty() || IsWellFormedSecret(key)) return Identity{key, address, open};
  return Invalid("a key must be 22 to 64 letters, digits, - or _");
}

}  // namespace starhop::gui
