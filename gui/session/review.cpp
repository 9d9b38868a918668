#include "gui/session/review.h"

#include <nlohmann/json.hpp>

#include "engine/review/summary.h"
#include "gui/session/study_json.h"

namespace starhop::gui {

SharedText Review::Begin() {
  total_ = game_.ply;
  if (std::ssize(explained_) == total_) on_whole_(explained_);
  if (!working_) Continue();
  return Message(0);
}

void Review::Stop() {
  stop_.Cancel();
  working_ = false;
}

void Review::ForgetFrom(int ply) {
  if (ply >= total_) return;
  total_ = ply;
  if (std::ssize(explained_) < ply) return;
  explained_.resize(ply);
  Stop();
  send_(Message(ply));
}

void Review::Continue() {
  const int ply = static_cast<int>(explained_.size());
  working_ = ply < total_;
  if (!working_) return;
  ExplanationRequest request{{game_.line.start, game_.MovesBefore(ply), usage_, stop_.Renew()},
                             game_.line.moves[ply].move};
  request.on_restart = [this](const std::string& notice) { send_(NoticeOf(notice)); };
  request.on_done = [this, ply](const absl::StatusOr<Explanation>& explanation) {
    working_ = false;
    if (explanation.ok()) explained_.push_back(*explanation);
    if (std::ssize(explained_) == total_) on_whole_(explained_);
    send_(Message(ply, explanation.status()));
    if (explanation.ok()) Continue();
  };
  services_.engines.Explain(std::move(request));
}

SharedText Review::Message(int from, const absl::Status& status) const {
  Json json = {{"type", "review"}, {"done", explained_.size()}, {"total", total_}};
  if (!status.ok()) json["error"] = std::string(status.message());
  json["moves_from"] = from;
  Json& moves = json["moves"] = Json::array();
  Position position = game_.PositionAt(from);
  for (const Explanation& explanation : std::span(explained_).subspan(from)) {
    moves.push_back(ExplanationJson(position, explanation));
    position.Play(explanation.played.move);
  }
  if (std::ssize(explained_) < total_) return TextOf(json);
  const BySeat<SeatReview> seats = SumUp(game_.line.start, explained_);
  for (const SeatReview& seat : std::span(seats).first(game_.players())) {
    Json& item = json["seats"].emplace_back(Json::object());
    if (seat.accuracy) item["accuracy"] = *seat.accuracy;
    if (seat.turning_point) item["turning_point"] = *seat.turning_point;
  }
  return TextOf(json);
}

}  // namespace starhop::gui
