// What the parts of a table share.
#pragma once

#include <string>

#include "gui/server/engines/engine_pool.h"
#include "gui/server/net/loop.h"
#include "gui/server/store/sqlite_store.h"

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
  bool is_rate_limited = true;  // By its address

  bool is_owner() const { return maker == kOwner; }
};

}  // namespace starhop::gui
