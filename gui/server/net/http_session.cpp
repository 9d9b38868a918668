#include <optional>

#include <absl/strings/str_cat.h>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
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

HttpRequest Digest(RawRequest& raw) {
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

HttpResponse Complaint(ErrorCode error) {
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
  HttpSession(Connection connection, Ticket ticket)
      : connection_(std::move(connection)),
        ticket_(std::move(ticket)),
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
    deadline_.expires_after(ticket_.commons().limits.request_wait);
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
      if (is_http && error != http::error::end_of_stream) Respond(Complaint(error));
      return;
    }
    // Beast 1.74 can let a declared length over the limit through.
    if (parser_->is_header_done() && parser_->content_length().value_or(0) > kLargestBody) {
      return Respond(Complaint(http::error::body_limit));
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
    HttpRequest request = Digest(raw);
    if (head_only_) request.method = "GET";
    ErrorCode ignored;
    request.peer_address = ticket_.address();
    request.peer_port = connection_.remote_endpoint(ignored).port();
    const asio::ip::tcp::endpoint own = connection_.local_endpoint(ignored);
    request.own_address = AddressText(own.address());
    request.own_port = own.port();

    Site& site = *ticket_.commons().site;
    if (!boost::beast::websocket::is_upgrade(raw)) {
      const auto waiting = std::make_shared<std::shared_ptr<HttpSession>>(shared_from_this());
      site.Answer(request, [waiting](const HttpResponse& response) {
        if (const auto self = std::exchange(*waiting, nullptr)) self->Respond(response);
      });
    } else if (const std::optional<HttpResponse> refusal = site.RefuseSocket(request)) {
      Respond(*refusal);
    } else {
      StartSocketSession(std::move(connection_), std::move(ticket_), raw, std::move(request));
    }
  }

  void Respond(const HttpResponse& response) {
    const auto status = static_cast<http::status>(response.status);
    std::string text = absl::StrCat("HTTP/1.1 ", response.status, " ",
                                    std::string(http::obsolete_reason(status)), "\r\n");
    const auto add = [&](absl::string_view name, const absl::AlphaNum& value) {
      absl::StrAppend(&text, name, ": ", value, "\r\n");
    };
    add("Content-Type", response.content_type);
    if (status != http::status::not_modified) add("Content-Length", response.body.size());
    add("X-Content-Type-Options", "nosniff");
    if (!keep_alive_) add("Connection", "close");
    for (const auto& [name, value] : response.headers) add(name, value);
    absl::StrAppend(&text, "\r\n", head_only_ ? "" : response.body);
    StartDeadline();
    Write(std::move(text), keep_alive_ ? &HttpSession::ReadRequest : &HttpSession::Linger);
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
  void Linger() {
    ErrorCode ignored;
    connection_.shutdown(Connection::shutdown_send, ignored);
    bytes_.resize(kLargestHead);
    connection_.async_read_some(asio::buffer(bytes_),
                                [self = shared_from_this()](ErrorCode error, std::size_t size) {
                                  self->discarded_ += size;
                                  if (!error && self->discarded_ < kMostDiscarded) self->Linger();
                                });
  }

  static constexpr std::size_t kMostDiscarded = 64 * kLargestBody;

  Connection connection_;
  Ticket ticket_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer buffer_{2 * kLargestHead};
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string bytes_;
  std::size_t discarded_ = 0;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void StartHttpSession(Connection connection, Ticket ticket) {
  std::make_shared<HttpSession>(std::move(connection), std::move(ticket))->ReadRequest();
}

}  // namespace starhop::gui
