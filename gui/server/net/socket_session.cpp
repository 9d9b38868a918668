#include <list>
#include <optional>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "gui/server/net/sessions.h"

namespace starhop::gui {
namespace {

namespace websocket = boost::beast::websocket;

class SocketSession final : public Channel, public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(Connection connection, CountedConnection counted)
      : stream_(std::move(connection)), counted_(std::move(counted)) {
    const ServerLimits& limits = counted_.shared().limits;
    stream_.set_option(websocket::stream_base::timeout{limits.request_wait, limits.silence,
                                                       /*keep_alive_pings=*/true});
    stream_.read_message_max(kLargestMessage);
    stream_.auto_fragment(false);
    counted_.shared().listeners.insert(&listener_);
  }

  ~SocketSession() { counted_.shared().listeners.erase(&listener_); }

  void Accept(const RawRequest& upgrade, HttpRequest request) {
    stream_.async_accept(
        upgrade, [self = shared_from_this(), request = std::move(request)](ErrorCode error) {
          if (error) return;
          self->listener_ = self->counted_.shared().site->Listen(request, *self);
          self->Read();
        });
  }

  void Send(SharedText text) override {
    if (farewell_) return;
    backlog_ += text->size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) return WriteNext();
    if (backlog_ > counted_.shared().limits.backlog) Drop();
  }

  void Close(int code, absl::string_view reason) override {
    if (farewell_) return;
    farewell_.emplace(static_cast<websocket::close_code>(code), std::string(reason));
    if (outbox_.empty()) WriteNext();
  }

 private:
  void Read() {
    stream_.async_read(inbox_, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (error) {
        self->listener_.reset();
        return self->Drop();
      }
      const asio::const_buffer bytes = self->inbox_.cdata();
      if (!self->farewell_) {
        self->listener_->OnMessage({static_cast<const char*>(bytes.data()), bytes.size()});
      }
      self->inbox_.clear();
      self->Read();
    });
  }

  void WriteNext() {
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(*outbox_.front()),
                          [self = shared_from_this()](ErrorCode error, std::size_t) {
                            if (error) return self->Drop();
                            self->backlog_ -= self->outbox_.front()->size();
                            self->outbox_.pop_front();
                            self->WriteNext();
                          });
    } else if (farewell_ && stream_.is_open()) {
      stream_.async_close(*farewell_, [self = shared_from_this()](ErrorCode) { self->Drop(); });
    }
  }

  // The read then fails, and that lets the listener go.
  void Drop() {
    if (!farewell_) farewell_.emplace();
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
  }

  websocket::stream<Connection, /*deflateSupported=*/false> stream_;
  CountedConnection counted_;
  std::unique_ptr<SocketListener> listener_;
  boost::beast::flat_buffer inbox_;
  std::list<SharedText> outbox_;  // The first is being written
  std::size_t backlog_ = 0;
  std::optional<websocket::close_reason> farewell_;
};

}  // namespace

void StartSocketSession(Connection connection, CountedConnection counted, const RawRequest& upgrade,
                        HttpRequest request) {
  std::make_shared<SocketSession>(std::move(connection), std::move(counted))
      ->Accept(upgrade, std::move(request));
}

}  // namespace starhop::gui
