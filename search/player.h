// The way into the search: a position and limits go in, reports come out.
#pragma once

#include <cstddef>
#include <memory>

#include <absl/status/status.h>

#include "engine/position.h"
#include "search/limits.h"
#include "search/network_file.h"
#include "search/report.h"
#include "search/settings.h"

namespace starhop {

class ParameterSets;

// One thread at a time may call a Player. Other threads reach a search only through its Signals.
// With one thread and no time limit, the same calls give the same results on every machine.
class Player {
 public:
  static constexpr int kDefaultHashMib = 16;
  static constexpr int kMaxHashMib = 1 << 25;
  static constexpr int kMaxLines = 256;

  static int MaxThreads();

  Player();
  ~Player();

  Settings& settings();

  // For tuning. The type is not installed, and changes from release to release.
  ParameterSets& parameters();

  // If the memory or the threads cannot be had, these say so and the old ones stay.
  absl::Status SetHashSize(int mebibytes);
  absl::Status SetThreads(int count);

  // Uses this network for the rules that it names, in place of the embedded one.
  void SetNetwork(std::shared_ptr<const Network> network);

  // Goes back to the embedded networks.
  void ClearNetworks();

  // The network that a search at full strength under `rules` would use, or null for the classical
  // evaluation.
  const Network* NetworkFor(const Rules& rules) const;
  // The one for this position at the present level: a one-sided game is left to the classical
  // evaluation.
  const Network* NetworkAt(const Position& position);

  // Forgets everything learned, so that the same searches repeat exactly.
  void NewGame();

  // Blocks until a limit is met, `signals.stop` is set or nothing is left to learn. Progress goes
  // to `on_report` on the calling thread; the final report is returned and not passed to it.
  Report Search(const Position& position, const Limits& limits, const Signals& signals = {},
                const OnReport& on_report = {});

  // Each seat's lead without any search, in the units of Line::centimoves.
  BySeat<int> Evaluate(const Position& position);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace starhop
