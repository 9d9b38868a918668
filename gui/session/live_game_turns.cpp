// What happens at a game unasked: clocks run, bots move, and people stay away.

#include <absl/strings/str_cat.h>

#include "gui/session/live_game.h"
#include "gui/session/model/offers.h"
#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kEngineRetryDelay{10'000};

}  // namespace

BotDriver::Events LiveGame::BotEvents() {
  return {.moved = std::bind_front(&LiveGame::PlayForBot, this),
          .thinking =
              [this](const SharedText& text) {
                if (game_.assist()) SendAll(text);
              },
          .silence_changed = [this] { Publish(); },
          .restarted = [this](const std::string& notice) { SendAll(NoticeOf(notice)); },
          .gave_up = std::bind_front(&LiveGame::GiveUpOnBot, this)};
}

bool LiveGame::TimePasses() const {
  return !clients_.empty() && !game_.paused && outbox_.fault().ok() &&
         game_.phase() == Phase::kPlaying;
}

// Brings the mover's time up to now. Only a person's flag falls here: a bot may just be queuing.
void LiveGame::Tick() {
  if (!counted_until_) return;
  const auto passed = std::chrono::floor<Milliseconds>(services_.scheduler.Now() - *counted_until_);
  game_.spent += passed;
  *counted_until_ += passed;
  const Seat turn = game_.turn();
  if (game_.IsTimed() && game_.PlayerAt(turn).is_person() && game_.TimeLeft(turn).count() == 0) {
    Commit(RetireWithNotice(game_, turn, Cause::kTime));
  }
}

void LiveGame::ScheduleTurn() {
  turn_timer_.Cancel();
  if (!TimePasses()) {
    counted_until_.reset();
    return bot_.Cancel();
  }
  if (!counted_until_) counted_until_ = services_.scheduler.Now();
  if (game_.PlayerAt(game_.turn()).is_engine()) {
    if (trouble_.empty()) return bot_.Think(game_);
    return turn_timer_.Set(kEngineRetryDelay, [this] { bot_.Think(game_); });
  }
  bot_.Cancel();
  if (!game_.IsTimed()) return;
  turn_timer_.Set(game_.TimeLeft(game_.turn()) + Milliseconds(1), [this] {
    Tick();
    ScheduleTurn();
  });
}

// Nobody may lose on time for want of a disk.
void LiveGame::OnStoreHealthChanged() {
  Tick();
  ScheduleTurn();
  if (outbox_.fault().ok()) return Publish();
  const SharedText notice =
      NoticeOf(absl::StrCat("Play is held up, because ", outbox_.fault().message(), "."));
  for (const ClientPtr& client : clients_) client->channel->Send(notice);
}

Sentence LiveGame::TakeAttendance() {
  if (!game_.room) return {};
  std::vector<Caller> connected;
  connected.reserve(clients_.size());
  for (const ClientPtr& client : clients_) connected.push_back(client->caller);
  const Instant now = services_.scheduler.Now();
  Sentence news = attendance_.Update(game_, connected, now);
  const std::optional<Instant> due =
      IsAgreed(game_, attendance_.presence()) ? now : attendance_.next_change();
  if (due && !clients_.empty()) {
    absence_timer_.Set(std::chrono::ceil<Milliseconds>(*due - now), [this] { OnAbsenceTimer(); });
  } else {
    absence_timer_.Cancel();
  }
  return news;
}

void LiveGame::OnAbsenceTimer() {
  if (removed_ || !outbox_.fault().ok()) return;
  Tick();
  if (!IsAgreed(game_, attendance_.presence())) return Publish();
  const ClientPtr& seated = *std::ranges::find_if(clients_, [this](const ClientPtr& client) {
    return SeatOf(game_, client->caller).has_value();
  });
  const absl::Status status = ApplyEffects(CarryOutOffer(game_), seated->identity);
  if (!status.ok()) {
    SendAll(NoticeOf(absl::StrCat("The rematch cannot begin: ", status.message(), ".")));
  }
}

void LiveGame::FindTrouble(LiveStatus& live) const {
  const auto blame = [&](Seat seat, Sentence why) {
    live.presence.stalled = seat;
    live.trouble = std::move(why);
  };
  // A stand-in's trouble is not its person's.
  const auto engine_at = [this](Seat seat) {
    const SeatState& state = game_.seats[seat];
    return state.stand_in ? Sentence(state.stand_in->engine) : Sentence::Naming(seat);
  };
  if (!trouble_.empty()) return blame(game_.turn(), trouble_);
  if (bot_.is_silent()) {
    return blame(game_.turn(), engine_at(game_.turn()) + " is not answering, and may have hung.");
  }
  for (Seat seat = 0; seat < game_.players(); ++seat) {
    const Player player = game_.PlayerAt(seat);
    if (player.is_engine() && !services_.engines.Has(player.engine)) {
      return blame(seat, engine_at(seat) + " is an engine that is not plugged in here.");
    }
  }
}

void LiveGame::PlayForBot(RecordedMove played) {
  trouble_.clear();
  counted_until_ = services_.scheduler.Now();
  game_.spent = Milliseconds(*played.milliseconds);
  if (game_.IsTimed() && game_.TimeLeft(game_.turn()).count() == 0) {
    bot_.Cancel();
    return Commit(RetireWithNotice(game_, game_.turn(), Cause::kTime));
  }
  // Where analysis is off, a bot's score would be a hint.
  if (!game_.assist()) played = {.move = played.move, .milliseconds = played.milliseconds};
  game_.Play(std::move(played));
  Commit();
}

void LiveGame::GiveUpOnBot(const absl::Status& fault) {
  bot_.Cancel();
  SeatState& state = game_.seats[game_.turn()];
  const std::string why = absl::StrCat(fault.message(), ". ");
  if (game_.room && game_.PlayerAt(game_.turn()).engine != kBuiltInEngine) {
    const Player relief = Player::Bot(kMedium.level);
    (state.stand_in ? *state.stand_in : state.player) = relief;
    return Commit(why + "A " + kMedium.name + " bot takes its place.");
  }
  trouble_ = why + (game_.room ? "It will be tried again shortly."
                               : "Resume to try again, or replace it.");
  game_.paused = !game_.room;
  Commit();
}

}  // namespace starhop::gui
