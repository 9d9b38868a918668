// Each subcommand's flags. These parse them and run it.
#pragma once

#include <absl/status/status.h>

#include "tuning/learn/reporter.h"
#include "tuning/tune/flags.h"

namespace starhop {

absl::Status SelfPlayCommand(Flags& flags, Reporter& reporter);
absl::Status FitCommand(Flags& flags, Reporter& reporter);
absl::Status TrainCommand(Flags& flags, Reporter& reporter);
absl::Status ChancesCommand(Flags& flags, Reporter& reporter);
absl::Status SpsaCommand(Flags& flags, Reporter& reporter);
absl::Status LoopCommand(Flags& flags, Reporter& reporter);
absl::Status LevelsCommand(Flags& flags, Reporter& reporter);

}  // namespace starhop
