// What happens at a table unasked: clocks run, bots move, and people stay away.

#include <absl/strings/str_cat.h>

#include "gui/session/live_game.h"
#include "gui/session/model/offers.h"
#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kEngineRest{10'000};

}  // namespace

Bot::Events Table::BotEvents() {
  return {.moved = std::bind_front(&Table::PlayForBot, this),
          .thinking =
              [this](const SharedText& text) {
                if (game_.assist()) SendAll(text);
              },
          .silence_changed = [this] { Publish(); },
          .restarted = [this](const std::string& notice) { SendAll(NoticeOf(notice)); },
          .gave_up = std::bind_front(&Table::GiveUpOnBot, this)};
}

bool Table::TimePasses() const {
  return !guests_.empty() && !game_.paused && outbox_.fault().ok() &&
         game_.phase() == Phase::kPlaying;
}

// Brings the mover's time up to now. Only a person's flag falls here: a bot may just be queuing.
void Table::Tick() {
  if (!counted_until_) return;
  const auto passed = std::chrono::floor<Milliseconds>(Now() - *counted_until_);
  game_.spent += passed;
  *counted_until_ += passed;
  const Seat turn = game_.turn();
  if (game_.IsTimed() && game_.PlayerAt(turn).is_person() && game_.TimeLeft(turn).count() == 0) {
    Commit(RetireWithNotice(game_, turn, Cause::kTime));
  }
}

void Table::Drive() {
  alarm_.Cancel();
  if (!TimePasses()) {
    counted_until_.reset();
    return bot_.Rest();
  }
  if (!counted_until_) counted_until_ = Now();
  if (game_.PlayerAt(game_.turn()).is_engine()) {
    if (trouble_.empty()) return bot_.Think(game_);
    return alarm_.Set(kEngineRest, [this] { bot_.Think(game_); });
  }
  bot_.Rest();
  if (!game_.IsTimed()) return;
  alarm_.Set(game_.TimeLeft(game_.turn()) + Milliseconds(1), [this] {
    Tick();
    Drive();
  });
}

// Nobody may lose on time for want of a disk.
void Table::HeedDisk() {
  Tick();
  Drive();
  if (outbox_.fault().ok()) return Publish();
  const SharedText notice =
      NoticeOf(absl::StrCat("Play is held up, because ", outbox_.fault().message(), "."));
  for (const GuestPtr& guest : guests_) guest->socket->Send(notice);
}

Sentence Table::TakeAttendance() {
  if (!game_.room) return {};
  std::vector<Caller> connected;
  for (const GuestPtr& guest : guests_) connected.push_back(guest->caller);
  const Instant now = Now();
  Sentence news = attendance_.Update(game_, connected, now);
  const std::optional<Instant> due =
      IsAgreed(game_, attendance_.presence()) ? now : attendance_.next_change();
  if (due && !guests_.empty()) {
    absence_alarm_.Set(std::chrono::ceil<Milliseconds>(*due - now), [this] { HeedAbsence(); });
  } else {
    absence_alarm_.Cancel();
  }
  return news;
}

void Table::HeedAbsence() {
  if (removed_ || !outbox_.fault().ok()) return;
  Tick();
  if (!IsAgreed(game_, attendance_.presence())) return Publish();
  const GuestPtr& seated = *std::ranges::find_if(
      guests_, [this](const GuestPtr& guest) { return SeatOf(game_, guest->caller).has_value(); });
  const absl::Status status = Conclude(CarryOutOffer(game_), seated->identity);
  if (!status.ok()) {
    SendAll(NoticeOf(absl::StrCat("The rematch cannot begin: ", status.message(), ".")));
  }
}

void Table::FindTrouble(Company& company) const {
  const auto blame = [&](Seat seat, Sentence why) {
    company.presence.stalled = seat;
    company.trouble = std::move(why);
  };
  // A stand-in's trouble is not its person's.
  const auto engine_at = [this](Seat seat) {
    const Chair& chair = game_.chairs[seat];
    return chair.stand_in ? Sentence(chair.stand_in->engine) : Sentence::Naming(seat);
  };
  if (!trouble_.empty()) return blame(game_.turn(), trouble_);
  if (bot_.is_silent()) {
    return blame(game_.turn(), engine_at(game_.turn()) + " is not answering, and may have hung.");
  }
  for (Seat seat = 0; seat < game_.players(); ++seat) {
    const Player player = game_.PlayerAt(seat);
    if (player.is_engine() && services_.catalog.Find(player.engine) == nullptr) {
      return blame(seat, engine_at(seat) + " is an engine that is not plugged in here.");
    }
  }
}

void Table::PlayForBot(RecordedMove played) {
  trouble_.clear();
  counted_until_ = Now();
  game_.spent = Milliseconds(*played.milliseconds);
  if (game_.IsTimed() && game_.TimeLeft(game_.turn()).count() == 0) {
    bot_.Rest();
    return Commit(RetireWithNotice(game_, game_.turn(), Cause::kTime));
  }
  // Where analysis is off, a bot's score would be a hint.
  if (!game_.assist()) played = {.move = played.move, .milliseconds = played.milliseconds};
  game_.Play(std::move(played));
  Commit();
}

void Table::GiveUpOnBot(const absl::Status& fault) {
  bot_.Rest();
  Chair& chair = game_.chairs[game_.turn()];
  const std::string why = absl::StrCat(fault.message(), ". ");
  if (game_.room && game_.PlayerAt(game_.turn()).engine != kBuiltInEngine) {
    const Player relief = Player::Bot(kMedium.level);
    (chair.stand_in ? *chair.stand_in : chair.player) = relief;
    return Commit(why + "A " + kMedium.name + " bot takes its place.");
  }
  trouble_ = why + (game_.room ? "It will be tried again shortly."
                               : "Resume to try again, or replace it.");
  game_.paused = !game_.room;
  Commit();
}

}  // namespace starhop::gui
