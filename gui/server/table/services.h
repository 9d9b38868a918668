// What the parts of a table share.
#pragma once

#include <memory>
#include <string>

#include <absl/status/status.h>

#include "gui/server/engines/engine_pool.h"
#include "gui/server/model/request.h"
#include "gui/server/net/loop.h"
#include "gui/server/net/site.h"
#include "gui/server/store/store.h"

namespace starhop::gui {

struct Services {
  const Limits& limits;
  const Catalog& catalog;
  Loop& loop;
  Store& store;
  EnginePool& pool;
};

// Who is behind a request.
struct Identity {
  std::string maker;  // A key, kOwner, or empty
  std::string address;

  bool is_owner() const { return maker == kOwner; }
};

SharedText TextOf(const Json& message);
SharedText NoticeOf(const std::string& text);

// `details` is an object with the rest of a good reply.
SharedText ReplyOf(RequestId id, Json details);
SharedText ReplyOf(RequestId id, const absl::Status& status);

}  // namespace starhop::gui
