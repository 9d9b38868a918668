// What the module asks of its worker. gui/web/workers/session/effects.ts declares each kind.
#pragma once

#include <nlohmann/json.hpp>

#include "gui/session/model/fields.h"

namespace starhop::gui {

// Those of the call in progress, as an array.
using Effects = Json;

}  // namespace starhop::gui
