// The messages of a socket, as text.
#pragma once

#include <functional>
#include <string>

#include <absl/status/status.h>

#include "gui/session/channel.h"
#include "gui/session/model/game.h"
#include "gui/session/model/request.h"
#include "gui/session/model/sentence.h"

namespace starhop::gui {

using Sender = std::function<void(SharedText)>;

SharedText TextOf(const Json& message);
SharedText NoticeOf(const std::string& text);
SharedText NoticeOf(const Game& game, const Sentence& sentence);

// `details` is an object with the rest of a good reply.
SharedText ReplyOf(RequestId id, Json details);
SharedText ReplyOf(RequestId id, const absl::Status& status);

}  // namespace starhop::gui
