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

// One connection at a game.
struct Client {
  Channel* channel = nullptr;  // Null once it has left
  Identity identity;
  Caller caller;
  std::optional<std::pair<std::vector<Seat>, bool>> told;  // Its seats, and whether it is host
  bool follows_review = false;
  std::unique_ptr<Study> study;
};

using ClientPtr = std::shared_ptr<Client>;

class LiveGame {
 public:
  // Stores a new game, and returns its id.
  using GameMaker = std::function<absl::StatusOr<std::string>(Game, const Identity&)>;

  LiveGame(const Services& services, Game game, GameMaker make_game);

  // It may be ahead of the disk: tell others of it through the outbox.
  const Game& game() const { return game_; }
  Outbox& outbox() { return outbox_; }
  std::string StateText();

  // The caller has checked that this identity may see the game.
  absl::StatusOr<ClientPtr> Join(Channel& channel, Identity identity, RequestId id,
                                 const Request& hello);
  void Leave(const ClientPtr& client);
  void Handle(const ClientPtr& client, const Message& message);

  void Save();
  void Remove();
  void GiveToOwner() { game_.maker = kOwner; }

  bool removed() const { return removed_; }
  bool idle() const { return clients_.empty() && outbox_.idle(); }

 private:
  void HandleQuery(const ClientPtr& client, RequestId id, const Request& request);
  absl::Status Change(Client& client, Request request);
  absl::Status ApplyEffects(const RequestEffects& effects, const Identity& identity);

  // Stores and announces a change, and sets going whatever comes next.
  void Commit(const Sentence& notice = {});
  void Publish(const ClientPtr& newcomer = nullptr);
  void Send(const ClientPtr& client, SharedText text);
  void SendAll(const SharedText& text);
  LiveStatus Status() const;

  // These are in live_game_turns.cpp.
  BotDriver::Events BotEvents();
  bool TimePasses() const;
  void Tick();
  void ScheduleTurn();
  void OnStoreHealthChanged();
  Sentence TakeAttendance();
  void OnAbsenceTimer();
  void FindTrouble(LiveStatus& live) const;
  void PlayForBot(RecordedMove played);
  void GiveUpOnBot(const absl::Status& fault);

  const Services& services_;
  const GameMaker make_game_;
  Game game_;
  std::vector<ClientPtr> clients_;
  std::vector<Move> published_;
  std::optional<Instant> counted_until_;  // Set while time passes
  Attendance attendance_;
  std::string trouble_;  // Why the mover's engine was given up on
  bool removed_ = false;

  const std::shared_ptr<EngineUsage> study_usage_ = std::make_shared<EngineUsage>();
  Outbox outbox_;
  BotDriver bot_;
  Review review_;
  Timer turn_timer_;  // For a person's flag, or for another try at a broken engine
  Timer absence_timer_;
};

}  // namespace starhop::gui
