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

#include "gui/server/net/site.h"
#include "gui/session/model/limits.h"

namespace starhop::gui {

namespace asio = boost::asio;
namespace http = boost::beast::http;

using ErrorCode = boost::system::error_code;
using Connection = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using RawRequest = http::request<http::string_body>;

// What a server shares with its sessions, which may outlive it.
struct Commons {
  Limits limits;
  Site* site = nullptr;
  int connections = 0;
  std::map<std::string, int> by_address;
  std::set<std::unique_ptr<SocketListener>*> listeners;
};

// Counts one connection for as long as it lives.
class Ticket {
 public:
  Ticket(std::shared_ptr<Commons> commons, std::string address)
      : commons_(std::move(commons)), address_(std::move(address)) {
    ++commons_->connections;
    ++commons_->by_address[address_];
  }
  Ticket(Ticket&&) = default;
  ~Ticket() {
    if (commons_ == nullptr) return;
    --commons_->connections;
    if (--commons_->by_address[address_] == 0) commons_->by_address.erase(address_);
  }

  Commons& commons() const { return *commons_; }
  const std::string& address() const { return address_; }

 private:
  std::shared_ptr<Commons> commons_;
  std::string address_;
};

// An IPv4 address comes out the same whichever kind of socket it reached.
std::string AddressText(const asio::ip::address& address);

// Whether the header allows gzip, and does not weigh plain bytes higher.
bool PrefersGzip(const std::string& accept_encoding);

void StartHttpSession(Connection connection, Ticket ticket);
void StartSocketSession(Connection connection, Ticket ticket, const RawRequest& upgrade,
                        HttpRequest request);

}  // namespace starhop::gui
