// Which of an engine's options a page may set, and within what bounds.
#pragma once

#include <optional>

#include "gui/server/limits.h"
#include "protocol/client/engine_option.h"

namespace starhop::gui {

inline constexpr char kLevelOption[] = "Skill Level";

// The option as a page may set it, if it may at all. No free text ever reaches an engine.
std::optional<client::EngineOption> Offered(client::EngineOption option,
                                            const Allowance& allowance);

}  // namespace starhop::gui
