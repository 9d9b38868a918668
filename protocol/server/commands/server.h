#pragma once

#include "protocol/server/commands/engine_state.h"

namespace starhop {

// Speaks the protocol on standard input and output, until `quit` or the end of input.
//
// Three threads share the work. One reads lines into the RequestQueue, so that a `stop` is heard
// behind commands that wait. The calling one carries out requests as the RequestQueue lets them go.
// The bot's own runs whatever takes time.
void Serve(EngineState& engine);

}  // namespace starhop
