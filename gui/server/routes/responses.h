// The routes' HTTP responses.
#pragma once

#include <string>

#include <absl/status/status.h>

#include "gui/server/net/site.h"

namespace starhop::gui {

// JSON that no cache may keep.
HttpResponse Success(std::string body);

// With the HTTP status that goes with the code.
HttpResponse Refusal(const absl::Status& status);

}  // namespace starhop::gui
