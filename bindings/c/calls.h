// What every function of the C interface shares.
#pragma once

#include <exception>
#include <new>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include "api/checked_bot.h"
#include "api/recorded_game.h"
#include "base/text.h"
#include "bindings/c/starhop.h"

// NOLINTBEGIN(readability-identifier-naming): starhop.h names them.
struct starhop_game {
  starhop::api::RecordedGame game;
};

struct starhop_bot {
  starhop::api::CheckedBot bot;
};

struct starhop_stop {
  starhop::Signals signals;
};
// NOLINTEND(readability-identifier-naming)

namespace starhop::c {

starhop_status Fail(starhop_status status, absl::string_view message, starhop_error* error);
starhop_status Report(const absl::Status& status, starhop_error* error);

// Cut short if it does not fit.
void CopyText(absl::string_view text, std::span<char> out);

starhop_move MoveOf(const api::RoutedMove& routed);
std::vector<starhop_move> MovesOf(std::span<const api::RoutedMove> line);

// Runs `work`, which returns a status, unless one of `needed` is null. No exception gets out.
template <class Work, class... Needed>
starhop_status Call(starhop_error* error, const Work& work, const Needed*... needed) {
  if (((needed == nullptr) || ...)) return Fail(STARHOP_INVALID, "an argument is NULL", error);
  try {
    return Report(work(), error);
  } catch (const std::bad_alloc&) {
    return Fail(STARHOP_NO_MEMORY, "there is not enough memory", error);
  } catch (const std::exception& failure) {
    return Fail(STARHOP_INVALID, failure.what(), error);
  }
}

// The same for work that returns a new object or a status.
template <class T, class Work, class... Needed>
T* Make(starhop_error* error, const Work& work, const Needed*... needed) {
  T* made = nullptr;
  const auto keep = [&] {
    const absl::StatusOr<T*> result = work();
    made = result.value_or(nullptr);
    return result.status();
  };
  Call(error, keep, needed...);
  return made;
}

}  // namespace starhop::c
