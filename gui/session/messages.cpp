#include "gui/session/messages.h"

#include <nlohmann/json.hpp>

#include "gui/session/model/state_json.h"
#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

const char* CodeName(absl::StatusCode code) {
  using enum absl::StatusCode;
  switch (code) {
    case kInvalidArgument:
      return "invalid";
    case kFailedPrecondition:
      return "illegal";
    case kAborted:
      return "stale";
    case kPermissionDenied:
      return "forbidden";
    case kNotFound:
      return "not_found";
    case kInternal:
      return "engine";
    default:
      return "busy";
  }
}

}  // namespace

SharedText TextOf(const Json& message) {
  return std::make_shared<const std::string>(JsonText(message));
}

SharedText NoticeOf(const std::string& text) {
  return TextOf({{"type", "notice"}, {"text", text}});
}

SharedText NoticeOf(const Game& game, const Sentence& sentence) {
  return TextOf(
      {{"type", "notice"}, {"text", PlainText(game, sentence)}, {"parts", PartsJson(sentence)}});
}

SharedText ReplyOf(RequestId id, Json details) {
  details["type"] = "reply";
  details["ok"] = !details.contains("error");
  if (id) details["id"] = *id;
  return TextOf(details);
}

SharedText ReplyOf(RequestId id, const absl::Status& status) {
  if (status.ok()) return ReplyOf(id, Json::object());
  return ReplyOf(id,
                 Json{{"error", std::string(status.message())}, {"code", CodeName(status.code())}});
}

}  // namespace starhop::gui
