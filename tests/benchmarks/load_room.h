// The three players of one room in the load benchmark.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "engine/position.h"
#include "platform/child_process.h"
#include "tests/gui/web_client.h"

namespace starhop::gui {

using Moment = Clock::time_point;

struct Tally {
  std::vector<double> delays;  // Milliseconds from when a move was due until the last seat had it
  int acknowledged = 0;
  int lost = 0;
  int in_flight = 0;  // At a kill
};

// Anything that the server refuses is thrown.
class LoadRoom {
 public:
  static constexpr int kSeats = 3;

  // Makes the room, takes its seats and starts.
  LoadRoom(int port, int seed, Tally& tally);

  // Plays now, or as soon as the move before has arrived. Any wait counts as delay.
  void MoveDueAt(Moment due);

  // Checks the server's moves against those that any seat had heard of.
  void Rejoin(int port);

  bool is_ready() const { return ready_ == kSeats; }
  bool is_quiet() const { return due_.empty(); }
  bool is_cut_off() const;

 private:
  void Connect(int port, Seat seat, const std::string& hello);
  void OnMessage(Seat seat, const std::string& text);
  void HearWhileJoining(Seat seat, const std::string& text);
  void SendMove();

  Tally& tally_;
  Random random_;
  std::string id_;
  std::array<std::string, kSeats> secrets_;
  std::array<std::unique_ptr<Line>, kSeats> lines_;
  std::array<int, kSeats> heard_{};  // Plies; -1 until a seat has the game
  int ready_ = 0;
  std::deque<Moment> due_;

  Position position_{Rules{.players = kSeats}};
  std::vector<std::string> routes_;  // As sent
  int acknowledged_ = 0;
  std::int64_t serial_ = 0;
};

}  // namespace starhop::gui
