// A table's review: each move explained once, for all who ask.
#pragma once

#include <vector>

#include "gui/session/messages.h"
#include "gui/session/services.h"
#include "protocol/client/explanation.h"

namespace starhop::gui {

class Review {
 public:
  // `game` is the table's own, and `send` reaches those who have asked.
  Review(const Services& services, std::shared_ptr<Share> share, const Game& game, Sender send)
      : services_(services), share_(std::move(share)), game_(game), send_(std::move(send)) {}

  // Returns what is known so far, and goes on to the game's present end, a job a move.
  SharedText Begin();
  void Stop();

  // To be called when the game's moves have changed from `ply` on.
  void ForgetFrom(int ply);

 private:
  void Continue();
  SharedText Message(int from, const absl::Status& status = absl::OkStatus()) const;

  const Services& services_;
  const std::shared_ptr<Share> share_;
  const Game& game_;
  const Sender send_;
  std::vector<client::Explanation> explained_;
  int total_ = 0;
  bool working_ = false;
  Errand errand_;
};

}  // namespace starhop::gui
