// What the network code and the rest of the server know of each other. Only net/ includes Beast.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/string_view.h>

#include "gui/session/channel.h"

namespace starhop::gui {

struct HttpRequest {
  std::string method, target, body;
  std::string peer_address, own_address;  // Of the connection's two ends
  int peer_port = 0, own_port = 0;

  // Headers, empty if absent. Repeated ones are joined by commas.
  std::string host, origin, authorization, starhop_key, if_none_match, forwarded_for;
  bool prefers_gzip = false;
  bool is_forwarded = false;  // Whether any header tells of a proxy
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string content_type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers;
};

// Only its first call counts.
using Responder = std::function<void(HttpResponse)>;

// Destroyed when its socket closes, and always before the socket is.
class SocketListener {
 public:
  virtual ~SocketListener() = default;
  virtual void OnMessage(absl::string_view message) = 0;
};

class Site {
 public:
  virtual void Answer(const HttpRequest& request, Responder respond) = 0;

  // For a request to open a WebSocket: why not, or else its listener once it is open.
  virtual std::optional<HttpResponse> RefuseSocket(const HttpRequest& request) = 0;
  virtual std::unique_ptr<SocketListener> Listen(const HttpRequest& request, Channel& socket) = 0;

 protected:
  ~Site() = default;
};

}  // namespace starhop::gui
