#include "gui/server/routes/responses.h"

#include <nlohmann/json.hpp>

#include "gui/session/model/fields.h"

namespace starhop::gui {
namespace {

int HttpStatusOf(absl::StatusCode code) {
  using enum absl::StatusCode;
  switch (code) {
    case kInvalidArgument:
      return 400;
    case kPermissionDenied:
      return 403;
    case kNotFound:
      return 404;
    case kResourceExhausted:
      return 429;
    case kUnavailable:
      return 503;
    default:
      return 500;
  }
}

}  // namespace

HttpResponse Success(std::string body) {
  return {.body = std::move(body), .headers = {{"Cache-Control", "no-store"}}};
}

HttpResponse Refusal(const absl::Status& status) {
  HttpResponse response = Success(JsonText({{"error", std::string(status.message())}}));
  response.status = HttpStatusOf(status.code());
  if (response.status == 429 || response.status == 503) {
    response.headers.emplace_back("Retry-After", "10");
  }
  return response;
}

}  // namespace starhop::gui
