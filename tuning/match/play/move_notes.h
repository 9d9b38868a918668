// What a match keeps of the engines' answers, and what it has to say about them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "tuning/match/play/referee.h"

namespace starhop::match {

// Passes a line in which any of these ECMAScript patterns is found. Null if there are none.
absl::StatusOr<std::function<bool(absl::string_view)>> LineFilter(
    const std::vector<std::string>& patterns);

// Follows one game.
class NoteTaker {
 public:
  explicit NoteTaker(const MatchSettings& settings) : settings_(settings) {}

  // `entrant` has answered in `position`, and `clock` is its own after the move.
  void OnMove(const Entrant& entrant, const Position& position, const client::Answer& answer,
              const GameClock& clock, RecordedMove& played);

  // The first mate whose line does not bear it out, if the settings ask for the check.
  const std::string& false_mate() const { return false_mate_; }

  // That, and each seat's latency if the settings ask for it.
  std::vector<std::string> Notes() const;

 private:
  struct Latency {
    std::int64_t moves = 0, total = 0, most = 0;
  };

  const MatchSettings& settings_;
  std::size_t comment_bytes_ = 0;
  std::string false_mate_;
  BySeat<Latency> latencies_{};
};

}  // namespace starhop::match
