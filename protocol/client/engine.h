// Drives a UGI or UCI engine as a child process.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <absl/functional/function_ref.h>
#include <absl/status/statusor.h>

#include "platform/child_process.h"
#include "protocol/client/engine_option.h"
#include "protocol/client/info.h"
#include "protocol/client/requests.h"

namespace starhop::client {

struct EngineSetup {
  ProcessSetup command;
  Dialect dialect = Dialect::kUgi;
  std::vector<std::pair<std::string, std::string>> options;
  Milliseconds startup_wait{10'000};          // For the handshake, and for each option
  Milliseconds ready_wait{10'000};            // For every other `isready`
  std::optional<Milliseconds> new_game_wait;  // In place of `ready_wait`, after a new game
  std::vector<std::string> first_lines;       // Sent before the handshake
  bool debug = false;                         // Sends `debug on`
  bool ponder = false;                        // Turns its Ponder option on, if it has one
  bool white_pov = false;  // Its scores are from seat A's side, whoever is to move

  // What the user can do about each time-out, in the calling program's terms. Its error says so.
  struct Cures {
    std::string handshake, startup, ready, new_game;
  } cures;

  // Picks the lines of a search that go into Answer::lines.
  std::function<bool(absl::string_view line)> keeps_line;

  // Hears every line, marked '>' if sent, '<' if received, and '!' if from standard error.
  std::function<void(char mark, absl::string_view line)> transcript;
};

struct Answer {
  Move move = Move::Pass();  // Legal
  Info info;                 // The last word on the best line
  Clock::duration elapsed{};
  std::optional<Move> reply;       // The one that it would ponder on; legal
  std::vector<std::string> lines;  // The last few that `keeps_line` picked
};

// One thread at a time may call an Engine. Any other can end that call through its stop token.
//
// An error's message follows the engine's name ("exits with status 3"), and its code is:
//   Unavailable          it cannot start, or it exited
//   DeadlineExceeded     it did not answer in time
//   ResourceExhausted    it flooded its output
//   DataLoss             it answered nonsense
//   FailedPrecondition   its move is illegal
//   InvalidArgument      it lacks or refused an option
//   Cancelled            the stop token fired
//   Internal             this process is out of resources
// After a refused option all is as before, and after a cancelled or late AwaitMove the search goes
// on until Stop. After any other error, call Start again.
class Engine {
 public:
  using InfoListener = std::function<void(const Info&)>;

  explicit Engine(EngineSetup setup) : setup_(std::move(setup)) {}

  // Says `quit`, and kills an engine that lingers.
  ~Engine();

  // Starts a new process, in place of any old one, with these rules and all options set so far. The
  // engine needs an option only for a rule that is not at its default.
  absl::Status Start(const Rules& rules, const std::stop_token& cancel = {});
  void Kill() { process_.reset(); }
  bool running() const { return process_ != nullptr; }

  // As it declared them.
  const std::string& name() const { return name_; }
  std::span<const EngineOption> options() const { return options_; }
  const EngineOption* FindOption(absl::string_view name) const;

  absl::Status SetOption(absl::string_view name, absl::string_view value,
                         const std::stop_token& cancel = {});
  absl::Status NewGame(const std::stop_token& cancel = {});

  // Waits until the engine has read it, so that reading costs it no time on the clock.
  absl::Status SetPosition(const GameLine& game, const std::stop_token& cancel = {});

  absl::Status Go(const SearchLimits& limits);
  absl::StatusOr<Answer> AwaitMove(Instant deadline, const std::stop_token& cancel = {},
                                   const InfoListener& on_info = nullptr);
  absl::StatusOr<Answer> Stop(Instant deadline, const std::stop_token& cancel = {});

  // A search with `ponder` set ends in one of two ways. After PonderHit it is an ordinary search,
  // timed from now. PonderMiss stops it and drops its move.
  bool can_ponder() const { return setup_.ponder && FindOption("Ponder") != nullptr; }
  absl::Status PonderHit();
  absl::Status PonderMiss(const std::stop_token& cancel = {});

  // For commands such as `explain`: the lines up to and including one that starts with `last_word`.
  // A line that reports an error ends the wait too, as InvalidArgument.
  absl::StatusOr<std::vector<std::string>> Ask(
      absl::string_view command, absl::string_view last_word, Instant deadline,
      const std::stop_token& cancel = {},
      const std::function<void(const std::string&)>& on_line = nullptr);

 private:
  using Words = std::span<const absl::string_view>;

  absl::Status Configure(const Rules& rules, const std::stop_token& cancel);
  absl::Status Handshake(const std::stop_token& cancel);
  absl::Status SendOption(absl::string_view name, absl::string_view value,
                          const std::stop_token& cancel);
  absl::StatusOr<std::string> SendAndSync(absl::string_view line, Milliseconds wait,
                                          absl::string_view cure, const std::stop_token& cancel);
  absl::Status StartClock(const std::string& command);
  void KeepInfo(Info info);
  absl::Status Send(absl::string_view line);
  absl::Status ReadUntil(Instant deadline, const std::stop_token& cancel,
                         absl::FunctionRef<bool(Words)> is_last);

  EngineSetup setup_;
  std::unique_ptr<ChildProcess> process_;
  std::string name_;
  std::vector<EngineOption> options_;
  Position position_;
  Clock::time_point search_start_;
  Info best_line_;
};

}  // namespace starhop::client
