#pragma once

#include <functional>

#include "protocol/server/commands/engine_state.h"

namespace starhop {

// Speaks the protocol on standard input and output, until `quit` or the end of input.
//
// Three threads share the work. One reads lines into the RequestQueue, so that a `stop` is heard
// behind commands that wait. The calling one carries out requests as the RequestQueue lets them go.
// The bot's own runs whatever takes time.
void Serve(EngineState& engine);

// The same for a host with no threads. A job calls `has_input` as it goes, and carries out whatever
// may run beside it. The engine's bot must run on the caller's thread.
void ServeOnOneThread(EngineState& engine, const std::function<bool()>& has_input);

}  // namespace starhop
