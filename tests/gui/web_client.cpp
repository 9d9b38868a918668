#include "tests/gui/web_client.h"

#include <utility>

#include <absl/strings/str_cat.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace starhop::gui {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;

using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;

asio::io_context& Context() {
  static asio::io_context context(1);
  static const auto busy = asio::make_work_guard(context);
  return context;
}

TcpSocket Connect(int port) {
  TcpSocket socket(Context());
  beast::error_code ignored;
  socket.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)}, ignored);
  socket.set_option(Tcp::no_delay(true), ignored);
  return socket;
}

// Outlives its line until the last read has ended.
struct Stream : std::enable_shared_from_this<Stream> {
  explicit Stream(int port) : socket(Connect(port)) {}

  void Read() {
    socket.async_read(buffer, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (error) self->close_code = self->socket.reason().code;
      if (error || !self->listener) return;
      self->listener(beast::buffers_to_string(self->buffer.data()));
      self->buffer.clear();
      self->Read();
    });
  }

  beast::websocket::stream<TcpSocket, false> socket;
  beast::flat_buffer buffer;
  Line::Listener listener;
  std::optional<int> close_code;
};

class SocketLine final : public Line {
 public:
  explicit SocketLine(std::shared_ptr<Stream> stream) : stream_(std::move(stream)) {}

  ~SocketLine() override {
    stream_->listener = nullptr;
    beast::error_code ignored;
    stream_->socket.next_layer().close(ignored);
  }

  void Listen(Listener listener) override {
    stream_->listener = std::move(listener);
    stream_->Read();
  }

  bool Send(const std::string& text) override {
    beast::error_code error;
    stream_->socket.write(asio::buffer(text), error);
    return !error;
  }

  std::optional<int> close_code() const override { return stream_->close_code; }

 private:
  std::shared_ptr<Stream> stream_;
};

}  // namespace

struct Wire::Parts {
  TcpSocket socket;
  beast::flat_buffer buffer;
};

Wire::Wire(int port) : parts_(new Parts{Connect(port), beast::flat_buffer()}) {}
Wire::~Wire() = default;

void Wire::Write(const std::string& bytes) {
  beast::error_code ignored;
  asio::write(parts_->socket, asio::buffer(bytes), ignored);
}

Fetched Wire::Read() {
  beast::http::response<beast::http::string_body> response;
  beast::error_code error;
  beast::http::read(parts_->socket, parts_->buffer, response, error);
  if (error) return {};
  Fetched fetched{static_cast<int>(response.result_int()), {}, std::move(response.body())};
  for (const auto& field : response) {
    fetched.headers[std::string(field.name_string())] = std::string(field.value());
  }
  return fetched;
}

Fetched Fetch(int port, const std::string& method, const std::string& target,
              const std::string& body, const Headers& headers) {
  Headers all = headers;
  all.emplace("Host", absl::StrCat("127.0.0.1:", port));
  all.emplace("Content-Length", absl::StrCat(body.size()));
  std::string text = absl::StrCat(method, " ", target, " HTTP/1.1\r\n");
  for (const auto& [name, value] : all) absl::StrAppend(&text, name, ": ", value, "\r\n");
  Wire wire(port);
  wire.Write(absl::StrCat(text, "\r\n", body));
  return wire.Read();
}

std::unique_ptr<Line> Dial(int port, const std::string& target, const Headers& headers) {
  const auto stream = std::make_shared<Stream>(port);
  stream->socket.set_option(
      beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
        for (const auto& [name, value] : headers) request.set(name, value);
      }));
  beast::error_code error;
  stream->socket.handshake(absl::StrCat("127.0.0.1:", port), target, error);
  return error ? nullptr : std::make_unique<SocketLine>(stream);
}

void PollLines(std::chrono::nanoseconds wait) {
  if (Context().poll_one() == 0) Context().run_one_for(wait);
}

}  // namespace starhop::gui
