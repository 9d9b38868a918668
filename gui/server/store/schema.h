// The tables of games.sqlite, and the way up from each earlier version.
#pragma once

#include <absl/status/status.h>

#include "gui/server/store/database.h"

namespace starhop::gui {

inline constexpr int kStoreVersion = 2;

// Sets up a new file or migrates an old one, in one transaction. A later version is left alone.
absl::Status PrepareSchema(Database& database);

}  // namespace starhop::gui
