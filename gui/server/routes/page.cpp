#include "gui/server/routes/page.h"

#include <array>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/strip.h>

namespace starhop::gui {
namespace {

struct FileKind {
  absl::string_view path;
  const char* type;
};

constexpr std::array<FileKind, 4> kFileKinds = {{{"/", "text/html; charset=utf-8"},
                                                 {"/app.js", "text/javascript; charset=utf-8"},
                                                 {"/app.css", "text/css; charset=utf-8"},
                                                 {"/icon.svg", "image/svg+xml"}}};

bool IsRoute(absl::string_view path) {
  if (absl::ConsumePrefix(&path, "/game/") || absl::ConsumePrefix(&path, "/room/")) {
    return !path.empty() && !absl::StrContains(path, '/');
  }
  return path == "/games" || path == "/learn" || path == "/online" || path == "/progress" ||
         path == "/setup";
}

// Some browsers do not count a WebSocket to the page's own host as 'self'.
std::string PolicyFor(const std::string& host) {
  return absl::StrCat(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
      "font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
      "connect-src 'self'",
      absl::StartsWith(host, "[") ? "" : absl::StrCat(" ws://", host, " wss://", host));
}

}  // namespace

Page::Page(PageFiles files) : files_(std::move(files)) {
  for (const std::string_view file : files_) {
    tags_.push_back(absl::StrCat("\"", absl::Hex(std::hash<std::string_view>()(file)), "\""));
  }
}

std::optional<HttpResponse> Page::Serve(const HttpRequest& request, absl::string_view path) const {
  const auto* kind = std::ranges::find(kFileKinds, IsRoute(path) ? "/" : path, &FileKind::path);
  if (kind == kFileKinds.end()) return std::nullopt;
  const bool zipped = request.prefers_gzip;
  const std::size_t index = kind - kFileKinds.begin() + (zipped ? kFileKinds.size() : 0);
  HttpResponse response{.content_type = kind->type,
                        .headers = {{"Content-Security-Policy", PolicyFor(request.host)},
                                    // A room's address is its key. With no-referrer, some browsers
                                    // would also send the page's own requests with Origin: null.
                                    {"Referrer-Policy", "same-origin"},
                                    {"Cache-Control", "no-cache"},
                                    {"Vary", "Accept-Encoding"},
                                    {"ETag", tags_[index]}}};
  if (absl::StrContains(request.if_none_match, tags_[index])) {
    response.status = 304;
    return response;
  }
  if (zipped) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = files_[index];
  return response;
}

}  // namespace starhop::gui
