// Teach me and analysis: what the built-in engine tells one connection.
#pragma once

#include <memory>
#include <optional>

#include "gui/session/messages.h"
#include "gui/session/services.h"

namespace starhop::gui {

// One connection's study. It has one question and one analysis under way at most.
class Study {
 public:
  Study(const Services& services, std::shared_ptr<EngineUsage> usage, Sender send)
      : services_(services), usage_(std::move(usage)), send_(std::move(send)) {}

  // These reply to their request, whose ply the game must have.
  void Teach(const Game& game, RequestId id, const Request& request);
  void Analyse(const Game& game, RequestId id, const Request& request);
  void Solve(const Game& game, RequestId id, const Request& request);  // In place of an analysis

  void StopAnalysis() { analysis_.Cancel(); }
  void StopAll();

 private:
  EngineRequest RequestAt(const Game& game, int ply, ScopedStopSource& stop);
  std::function<void(const absl::Status&)> FinishWith(std::shared_ptr<Json> message);
  void DropQuestion(absl::string_view why);

  const Services& services_;
  const std::shared_ptr<EngineUsage> usage_;
  const Sender send_;
  std::optional<RequestId> open_question_;
  ScopedStopSource question_, analysis_;
};

}  // namespace starhop::gui
