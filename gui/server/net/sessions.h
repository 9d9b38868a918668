// A connection's two stages: HTTP, and then perhaps WebSocket.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "gui/server/limits.h"
#include "gui/server/net/site.h"

namespace starhop::gui {

namespace asio = boost::asio;
namespace http = boost::beast::http;

using ErrorCode = boost::system::error_code;
using Connection = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using RawRequest = http::request<http::string_body>;

// What a server shares with its sessions, which may outlive it.
struct SharedState {
  ServerLimits limits;
  Site* site = nullptr;
  int connections = 0;
  std::map<std::string, int> by_address;
  std::set<std::unique_ptr<SocketListener>*> listeners;
};

// Counts one connection for as long as it lives.
class CountedConnection {
 public:
  CountedConnection(std::shared_ptr<SharedState> shared, std::string address)
      : shared_(std::move(shared)), address_(std::move(address)) {
    ++shared_->connections;
    ++shared_->by_address[address_];
  }
  CountedConnection(CountedConnection&&) = default;
  ~CountedConnection() {
    if (shared_ == nullptr) return;
    --shared_->connections;
    if (--shared_->by_address[address_] == 0) shared_->by_address.erase(address_);
  }

  SharedState& shared() const { return *shared_; }
  const std::string& address() const { return address_; }

 private:
  std::shared_ptr<SharedState> shared_;
  std::string address_;
};

// An IPv4 address comes out the same whichever kind of socket it reached.
std::string AddressText(const asio::ip::address& address);

// Whether the header allows gzip, and does not weigh plain bytes higher.
bool PrefersGzip(const std::string& accept_encoding);

std::string ResponseBytes(const HttpResponse& response, bool keep_alive, bool head_only);

void StartHttpSession(Connection connection, CountedConnection counted);
void StartSocketSession(Connection connection, CountedConnection counted, const RawRequest& upgrade,
                        HttpRequest request);

}  // namespace starhop::gui
