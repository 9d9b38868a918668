// The whole server, put together.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "gui/server/engines/catalog.h"
#include "gui/server/limits.h"
#include "gui/server/routes/page.h"

namespace starhop::gui {

inline constexpr int kUsualPort = 8121;

struct ServerSettings {
  std::string host = "127.0.0.1";
  std::optional<int> port;  // None for kUsualPort, or any if that is taken
  std::string public_origin;
  std::string data_folder;
  std::vector<EngineEntry> engines;  // The built-in one first
  PageFiles page;
  ServerLimits limits;
};

class Server {
 public:
  // Connections queue from here on.
  static absl::StatusOr<std::unique_ptr<Server>> Start(ServerSettings settings);

  // Saves the clocks and ends the engines.
  ~Server();

  // Until Stop, which any thread may call.
  void Run();
  void Stop();

  int port() const;
  std::string url() const;         // For a browser on this machine
  std::string share_base() const;  // For everybody else
  std::string login_url() const;   // Makes this account's browser the owner's, once
  bool is_open() const;
  const std::string& owner_key() const;

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace starhop::gui
