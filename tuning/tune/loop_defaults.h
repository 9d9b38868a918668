#pragma once

#include "tuning/tune/flags.h"
#include "tuning/tune/loop.h"

namespace starhop {

// Sets what the flags leave out. A run that has begun keeps its values, since the defaults change
// as training improves. A new one gets those that suit its start.
absl::Status SettleDefaults(const Flags& flags, Loop& job);

}  // namespace starhop
