// A command as it is declared, and one use of it on its way from the reader to the engine.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "api/search_control.h"
#include "protocol/server/parse/words.h"

namespace starhop {

struct EngineState;
struct Request;

// How a command stands towards a job that is running.
enum class Order : std::uint8_t {
  kBeside,    // Runs meanwhile, unless an earlier command is waiting
  kAfterJob,  // Waits for a job with a limit, and stops one with none
  kOption,    // The same, and `isready` waits for it
  kJob,       // The same, and starts a job of its own
  kPing,      // Overtakes commands that wait for a job, but never an option
  kSignal,    // Overtakes whatever waits
};

struct Command {
  absl::string_view name;
  absl::string_view arguments;  // For `help`; empty if it takes none
  absl::string_view help;
  Order order;
  // `words` follow the name. A command that fails has changed nothing.
  absl::Status (*run)(EngineState& engine, Words words, const Request& request);
};

struct Request {
  const Command* command = nullptr;  // Null if the line is only to be refused
  std::string line;                  // Empty for a stop that another command implies
  absl::Status fault;                // What the reader found wrong with the line
  std::shared_ptr<api::SearchControl>
      job;  // The latest job, this request's own included; null if none
  std::shared_ptr<const Signals> explanation;  // For an `explain`: what cuts it short

  Order order() const { return command == nullptr ? Order::kBeside : command->order; }
};

}  // namespace starhop
