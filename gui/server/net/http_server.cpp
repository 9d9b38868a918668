#include "gui/server/net/http_server.h"

#include <absl/strings/str_cat.h>

#include "gui/server/net/sessions.h"

namespace starhop::gui {
namespace {

using Tcp = asio::ip::tcp;

constexpr Milliseconds kAcceptPause{50};

// Costs no memory and no wait, however many come.
void Reject(Connection& connection, int status, absl::string_view why) {
  const std::string response = ResponseBytes({.status = status,
                                              .body = absl::StrCat(R"({"error":")", why, R"("})"),
                                              .headers = {{"Retry-After", "5"}}},
                                             /*keep_alive=*/false, /*head_only=*/false);
  ErrorCode ignored;
  connection.non_blocking(true, ignored);
  connection.write_some(asio::buffer(response), ignored);
  connection.shutdown(Connection::shutdown_send, ignored);
  std::array<char, kLargestHead> unread;
  connection.read_some(asio::buffer(unread), ignored);
}

class Acceptor final : public HttpServer {
 public:
  Acceptor(Loop& loop, const ServerLimits& limits) : acceptor_(loop.context()), pause_(loop) {
    shared_->limits = limits;
  }

  ~Acceptor() override {
    for (std::unique_ptr<SocketListener>* listener : shared_->listeners) listener->reset();
  }

  ErrorCode Listen(const Tcp::endpoint& endpoint) {
    ErrorCode error;
    acceptor_.open(endpoint.protocol(), error);
    if (!error) acceptor_.set_option(Tcp::acceptor::reuse_address(true), error);
    if (!error) acceptor_.bind(endpoint, error);
    if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
    return error;
  }

  std::string address() const override { return AddressText(acceptor_.local_endpoint().address()); }
  int port() const override { return acceptor_.local_endpoint().port(); }

  void Serve(Site& site) override {
    shared_->site = &site;
    Accept();
  }

 private:
  void Accept() {
    acceptor_.async_accept([this](ErrorCode error, Connection connection) {
      // Most likely it is out of descriptors, and trying again at once would spin.
      if (error) return pause_.Set(kAcceptPause, [this] { Accept(); });
      const std::string peer = AddressText(connection.remote_endpoint(error).address());
      if (!error) Admit(std::move(connection), peer);
      Accept();
    });
  }

  void Admit(Connection connection, const std::string& peer) {
    CountedConnection counted(shared_, peer);
    if (shared_->connections > shared_->limits.connections) {
      return Reject(connection, 503, "the server has too many connections");
    }
    // A proxy on this machine speaks for many, whom the site tells apart.
    if (shared_->by_address[peer] > shared_->limits.connections_an_address && !IsLoopback(peer)) {
      return Reject(connection, 429, "your address has too many connections");
    }
    ErrorCode ignored;
    connection.set_option(Tcp::no_delay(true), ignored);
    StartHttpSession(std::move(connection), std::move(counted));
  }

  std::shared_ptr<SharedState> shared_ = std::make_shared<SharedState>();
  asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor_;
  Timer pause_;
};

}  // namespace

std::string AddressText(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

bool IsLoopback(const std::string& address) {
  ErrorCode error;
  const asio::ip::address parsed = asio::ip::make_address(address, error);
  return !error && parsed.is_loopback();
}

absl::StatusOr<std::unique_ptr<HttpServer>> HttpServer::Bind(Loop& loop, const std::string& host,
                                                             int port, const ServerLimits& limits) {
  ErrorCode error;
  const auto found = Tcp::resolver(loop.context())
                         .resolve(host == "localhost" ? "127.0.0.1" : host, std::to_string(port),
                                  Tcp::resolver::numeric_service, error);
  auto server = std::make_unique<Acceptor>(loop, limits);
  if (!error) error = server->Listen(*found.begin());
  if (!error) return server;
  return absl::Status(
      error == asio::error::address_in_use ? absl::StatusCode::kAlreadyExists
                                           : absl::StatusCode::kUnavailable,
      absl::StrCat("cannot listen on ", host, " port ", port, ": ", error.message()));
}

}  // namespace starhop::gui
