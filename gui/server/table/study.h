// Teach me, analysis and review: what the built-in engine tells one connection, or one table.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "gui/server/table/services.h"
#include "protocol/client/explanation.h"

namespace starhop::gui {

using Sender = std::function<void(SharedText)>;

Json ExplanationJson(const Position& position, const client::Explanation& explanation);

// The job that explains `move` after `ply` moves of the game, or else the engine's choice. The
// caller fills in its share, token and callbacks.
EngineJob ExplainJob(const Game& game, int ply, std::optional<Move> move,
                     std::shared_ptr<client::Explanation> result);

// One connection's study. It has one question and one analysis under way at most.
class Study {
 public:
  Study(const Services& services, std::shared_ptr<Share> share, Sender send)
      : services_(services), share_(std::move(share)), send_(std::move(send)) {}

  // These reply to their request, whose ply the game must have.
  void Teach(const Game& game, RequestId id, const Request& request);
  void Analyse(const Game& game, RequestId id, const Request& request);

  void StopAnalysis() { analysis_.Cancel(); }
  void StopAll();

 private:
  struct Analysis;

  void Continue(const std::shared_ptr<Analysis>& analysis);
  void Submit(EngineJob job);
  void DropQuestion(absl::string_view why);

  const Services& services_;
  const std::shared_ptr<Share> share_;
  const Sender send_;
  std::optional<RequestId> open_question_;
  Errand question_, analysis_;
};

}  // namespace starhop::gui
