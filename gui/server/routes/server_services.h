#pragma once

#include "gui/server/engines/catalog.h"
#include "gui/server/limits.h"
#include "gui/server/store/sqlite_store.h"
#include "gui/session/services.h"

namespace starhop::gui {

// What the routes need, beyond what a session does.
struct ServerServices {
  const Services& session;
  const ServerLimits& limits;
  const Catalog& catalog;
  SqliteStore& store;
};

}  // namespace starhop::gui
