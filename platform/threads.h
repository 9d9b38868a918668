#pragma once

namespace starhop {

// In a browser, threads need headers that most static hosts cannot send.
#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

}  // namespace starhop
