// What happens at a table unasked: clocks run, and bots move.

#include <absl/strings/str_cat.h>

#include "gui/server/model/words.h"
#include "gui/server/table/table.h"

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
    return Commit(why + EngineName(relief) + " takes its place.");
  }
  trouble_ = why + (game_.room ? "It will be tried again shortly."
                               : "The game is paused: resume it to try again, or change the seat.");
  game_.paused = !game_.room;
  Commit(trouble_);
}

}  // namespace starhop::gui
