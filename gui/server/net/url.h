// The parts of a URL that the server looks at.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace starhop::gui {

struct Url {
  std::string scheme, host, port;  // In lower case. An IPv6 address has no brackets
  bool has_more = false;           // A user, a path, a query or a fragment
};

// None if it is malformed.
std::optional<Url> ParseUrl(const std::string& text);

// The decoded parameters in a request's target. Of two with one name, the first counts.
std::map<std::string, std::string> QueryOf(const std::string& target);

}  // namespace starhop::gui
