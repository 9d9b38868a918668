// A game that is in memory, with its connections, clock and bots.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gui/session/bot_driver.h"
#include "gui/session/model/attendance.h"
#include "gui/session/model/referee.h"
#include "gui/session/model/state_json.h"
#include "gui/session/outbox.h"
#include "gui/session/review.h"
#include "gui/session/study.h"

namespace starhop::gui {

inline constexpr int kCloseNotFound = 4404;

// One connection at a table.
struct Guest {
  Socket* socket = nullptr;  // Null once it has left
  Identity identity;
  Caller caller;
  std::optional<std::pair<std::vector<Seat>, bool>> told;  // Its seats, and whether it is host
  bool follows_review = false;
  std::unique_ptr<Study> study;
};

using GuestPtr = std::shared_ptr<Guest>;

class Table {
 public:
  // Stores a new game, and returns its id.
  using Founder = std::function<absl::StatusOr<std::string>(Game, const Identity&)>;

  Table(const Services& services, Game game, Founder found);

  // It may be ahead of the disk: tell others of it through the outbox.
  const Game& game() const { return game_; }
  Outbox& outbox() { return outbox_; }
  std::string StateText();

  // The caller has checked that this identity may see the game.
  absl::StatusOr<GuestPtr> Join(Socket& socket, Identity identity, RequestId id,
                                const Request& hello);
  void Leave(const GuestPtr& guest);
  void Handle(const GuestPtr& guest, const Message& message);

  void Save();
  void Remove();
  void GiveToOwner() { game_.maker = kOwner; }

  bool removed() const { return removed_; }
  bool idle() const { return guests_.empty() && outbox_.idle(); }

 private:
  void Consult(const GuestPtr& guest, RequestId id, const Request& request);
  absl::Status Change(Guest& guest, Request request);
  absl::Status Conclude(const Sequel& sequel, const Identity& identity);

  // Stores and announces a change, and sets going whatever comes next.
  void Commit(const Sentence& notice = {});
  void Publish(const GuestPtr& newcomer = nullptr);
  void Send(const GuestPtr& guest, SharedText text);
  void SendAll(const SharedText& text);
  Company Gathered() const;

  // These are in table_turns.cpp.
  Bot::Events BotEvents();
  bool TimePasses() const;
  void Tick();
  void Drive();
  void HeedDisk();
  Sentence TakeAttendance();
  void HeedAbsence();
  void FindTrouble(Company& company) const;
  void PlayForBot(RecordedMove played);
  void GiveUpOnBot(const absl::Status& fault);

  const Services& services_;
  const Founder found_;
  Game game_;
  std::vector<GuestPtr> guests_;
  std::vector<Move> published_;
  std::optional<Instant> counted_until_;  // Set while time passes
  Attendance attendance_;
  std::string trouble_;  // Why the mover's engine was given up on
  bool removed_ = false;

  const std::shared_ptr<Share> study_share_ = std::make_shared<Share>();
  Outbox outbox_;
  Bot bot_;
  Review review_;
  Timer alarm_;  // For a person's flag, or for another try at a broken engine
  Timer absence_alarm_;
};

}  // namespace starhop::gui
