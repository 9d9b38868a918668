// What the system has at all.
#pragma once

namespace starhop {

#ifdef __EMSCRIPTEN__
inline constexpr bool kHasFiles = false;
// Threads would need headers that most static hosts cannot send.
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasFiles = true;
inline constexpr bool kHasThreads = true;
#endif

}  // namespace starhop
