// The embedded files, which are the only ones served.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gui/server/net/site.h"

namespace starhop::gui {

// index.html, app.js, app.css and icon.svg, and then the gzip of each.
using PageFiles = std::vector<std::string_view>;

class Page {
 public:
  explicit Page(PageFiles files);

  // None if `path` is no file and no route of the page. The request has passed the access.
  std::optional<HttpResponse> Serve(const HttpRequest& request, absl::string_view path) const;

 private:
  PageFiles files_;
  std::vector<std::string> tags_;
};

}  // namespace starhop::gui
