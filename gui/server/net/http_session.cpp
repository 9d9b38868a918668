#include <optional>
#include <sstream>

#include <absl/strings/str_cat.h>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "gui/server/net/sessions.h"

namespace starhop::gui {
namespace {

std::string HeaderOf(const RawRequest& raw, const char* name) {
  std::string joined;
  for (auto [field, end] = raw.equal_range(name); field != end; ++field) {
    absl::StrAppend(&joined, joined.empty() ? "" : ",", std::string(field->value()));
  }
  return joined;
}

HttpRequest RequestOf(RawRequest& raw) {
  HttpRequest request{std::string(raw.method_string()), std::string(raw.target()),
                      std::move(raw.body())};
  request.host = HeaderOf(raw, "Host");
  request.origin = HeaderOf(raw, "Origin");
  request.authorization = HeaderOf(raw, "Authorization");
  request.starhop_key = HeaderOf(raw, "Starhop-Key");
  request.prefers_gzip = PrefersGzip(HeaderOf(raw, "Accept-Encoding"));
  request.if_none_match = HeaderOf(raw, "If-None-Match");
  request.forwarded_for = HeaderOf(raw, "X-Forwarded-For");
  for (const char* name : {"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host",
                           "X-Forwarded-Proto", "X-Real-IP"}) {
    request.is_forwarded |= raw.count(name) != 0;
  }
  return request;
}

HttpResponse ErrorResponse(ErrorCode error) {
  const auto refusal = [](int status, const auto&... why) {
    return HttpResponse{status, absl::StrCat(R"({"error":")", why..., R"("})")};
  };
  if (error == http::error::body_limit) {
    return refusal(413, "the body may have ", kLargestBody, " bytes at most");
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return refusal(431, "the headers may have ", kLargestHead, " bytes at most");
  }
  return refusal(400, "the request is not HTTP: ", error.message());
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Connection connection, CountedConnection counted)
      : connection_(std::move(connection)),
        counted_(std::move(counted)),
        deadline_(connection_.get_executor()) {}

  void ReadRequest() {
    StartDeadline();
    parser_.emplace();
    parser_->header_limit(kLargestHead);
    parser_->body_limit(kLargestBody);
    keep_alive_ = head_only_ = false;
    ReadSome();
  }

 private:
  // One deadline covers a whole request or response, so that trickling does not help.
  void StartDeadline() {
    deadline_.expires_after(counted_.shared().limits.request_wait);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      if (const auto self = weak.lock(); self && !error) self->connection_.close(error);
    });
  }

  void ReadSome() {
    http::async_read_some(
        connection_, buffer_, *parser_,
        [self = shared_from_this()](ErrorCode error, std::size_t) { self->OnRead(error); });
  }

  void OnRead(ErrorCode error) {
    if (error) {
      const bool is_http = error.category() == make_error_code(http::error::bad_method).category();
      if (is_http && error != http::error::end_of_stream) Respond(ErrorResponse(error));
      return;
    }
    // Beast 1.74 can let a declared length over the limit through.
    if (parser_->is_header_done() && parser_->content_length().value_or(0) > kLargestBody) {
      return Respond(ErrorResponse(http::error::body_limit));
    }
    if (parser_->is_done()) return Dispatch(parser_->release());
    if (parser_->is_header_done() && parser_->get().erase(http::field::expect) != 0) {
      return Write("HTTP/1.1 100 Continue\r\n\r\n", &HttpSession::ReadSome);
    }
    ReadSome();
  }

  void Dispatch(RawRequest raw) {
    keep_alive_ = raw.keep_alive() && raw.version() == 11;
    head_only_ = raw.method() == http::verb::head;
    HttpRequest request = RequestOf(raw);
    if (head_only_) request.method = "GET";
    ErrorCode ignored;
    request.peer_address = counted_.address();
    request.peer_port = connection_.remote_endpoint(ignored).port();
    const asio::ip::tcp::endpoint own = connection_.local_endpoint(ignored);
    request.own_address = AddressText(own.address());
    request.own_port = own.port();

    Site& site = *counted_.shared().site;
    if (!boost::beast::websocket::is_upgrade(raw)) {
      const auto waiting = std::make_shared<std::shared_ptr<HttpSession>>(shared_from_this());
      site.Answer(request, [waiting](const HttpResponse& response) {
        if (const auto self = std::exchange(*waiting, nullptr)) self->Respond(response);
      });
    } else if (const std::optional<HttpResponse> refusal = site.RefuseSocket(request)) {
      Respond(*refusal);
    } else {
      StartSocketSession(std::move(connection_), std::move(counted_), raw, std::move(request));
    }
  }

  void Respond(const HttpResponse& response) {
    StartDeadline();
    Write(ResponseBytes(response, keep_alive_, head_only_),
          keep_alive_ ? &HttpSession::ReadRequest : &HttpSession::DrainAndClose);
  }

  void Write(std::string text, void (HttpSession::*then)()) {
    bytes_ = std::move(text);
    asio::async_write(connection_, asio::buffer(bytes_),
                      [self = shared_from_this(), then](ErrorCode error, std::size_t) {
                        self->bytes_ = std::string();
                        if (!error) (*self.*then)();
                      });
  }

  // Closing with bytes unread would reset the connection, and could wipe out a refusal on its way.
  void DrainAndClose() {
    ErrorCode ignored;
    connection_.shutdown(Connection::shutdown_send, ignored);
    bytes_.resize(kLargestHead);
    connection_.async_read_some(asio::buffer(bytes_),
                                [self = shared_from_this()](ErrorCode error, std::size_t size) {
                                  self->discarded_ += size;
                                  if (!error && self->discarded_ < kMostDiscarded)
                                    self->DrainAndClose();
                                });
  }

  static constexpr std::size_t kMostDiscarded = 64 * kLargestBody;

  Connection connection_;
  CountedConnection counted_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer buffer_{2 * kLargestHead};
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string bytes_;
  std::size_t discarded_ = 0;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

std::string ResponseBytes(const HttpResponse& response, bool keep_alive, bool head_only) {
  http::response<http::string_body> raw(static_cast<http::status>(response.status), 11);
  raw.set(http::field::content_type, response.content_type);
  if (raw.result() != http::status::not_modified) raw.content_length(response.body.size());
  raw.set("X-Content-Type-Options", "nosniff");
  raw.keep_alive(keep_alive);
  for (const auto& [name, value] : response.headers) raw.insert(name, value);
  std::ostringstream head;
  head << raw.base();
  return head_only ? head.str() : head.str() + response.body;
}

void StartHttpSession(Connection connection, CountedConnection counted) {
  std::make_shared<HttpSession>(std::move(connection), std::move(counted))->ReadRequest();
}

}  // namespace starhop::gui
