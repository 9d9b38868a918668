#pragma once

#include "protocol/server/commands/request_queue.h"

namespace starhop {

// Turns standard input into requests until `quit` or the end of input, then closes `requests`. A
// search with no limit gets a stop ahead of any command that would otherwise wait for it for ever.
void ReadRequests(RequestQueue& requests);

}  // namespace starhop
