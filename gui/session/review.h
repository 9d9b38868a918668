// A game's review: each move explained once, for all who ask.
#pragma once

#include <vector>

#include "engine/review/explanation.h"
#include "gui/session/messages.h"
#include "gui/session/services.h"

namespace starhop::gui {

class Review {
 public:
  using OnWhole = std::function<void(std::span<const Explanation>)>;

  // `game` is the game's own, and `send` reaches those who have asked.
  Review(const Services& services, std::shared_ptr<EngineUsage> usage, const Game& game,
         Sender send, OnWhole on_whole)
      : services_(services),
        usage_(std::move(usage)),
        game_(game),
        send_(std::move(send)),
        on_whole_(std::move(on_whole)) {}

  // Returns what is known so far, and goes on to the game's present end, a job a move.
  SharedText Begin();
  void Stop();

  // To be called when the game's moves have changed from `ply` on.
  void ForgetFrom(int ply);

 private:
  void Continue();
  SharedText Message(int from, const absl::Status& status = absl::OkStatus()) const;

  const Services& services_;
  const std::shared_ptr<EngineUsage> usage_;
  const Game& game_;
  const Sender send_;
  const OnWhole on_whole_;
  std::vector<Explanation> explained_;
  int total_ = 0;
  bool working_ = false;
  ScopedStopSource stop_;
};

}  // namespace starhop::gui
