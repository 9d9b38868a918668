#include "gui/session/bot_driver.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/server/engines/watched_search.h"

namespace starhop::gui {
namespace {

// An engine gets this long past its move time before it is told to stop.
constexpr Milliseconds kLeeway{250};

// Sets the limits, and returns how long the engine may hold its process.
Milliseconds Budget(const Game& game, const Player& player, client::SearchLimits& limits) {
  const Milliseconds longest = AllowanceFor(game.maker == kOwner && !game.room).move_time;
  if (!game.clock || game.chairs[game.turn()].exit) {
    limits.move_time = std::min(player.move_time, longest);
    return *limits.move_time + kLeeway;
  }
  Game fresh = game;
  fresh.spent = Milliseconds(0);
  for (Seat seat = 0; seat < game.players(); ++seat) {
    limits.clocks[seat] = {fresh.TimeLeft(seat), game.clock->increment};
  }
  return std::min(limits.clocks[game.turn()]->left, longest);
}

}  // namespace

Bot::Bot(const Services& services, Events events)
    : services_(services),
      events_(std::move(events)),
      delay_(services.loop),
      silence_(services.loop) {}

void Bot::Think(const Game& game) {
  const Player player = game.PlayerAt(game.turn());
  if (turn_ == std::pair(game.serial, player)) return;
  Rest();
  turn_ = {game.serial, player};
  const std::stop_token cancel = errand_.Renew();

  Thinking thinking{LineUpTo(game.line, game.ply), {}, services_.limits.engine_grace, cancel};
  const Milliseconds budget = Budget(game, player, thinking.limits);
  thinking.has_had_enough = [budget](auto elapsed) { return elapsed >= budget; };
  thinking.show = [this, &loop = services_.loop, cancel, position = game.position(),
                   serial = game.serial](std::span<const client::Info> lines) {
    loop.Post(cancel, [this, text = TextOf({{"type", "thinking"},
                                            {"seat", position.turn()},
                                            {"serial", serial},
                                            {"line", LineJson(position, lines[0])}})] {
      SetSilent(false);
      WatchForSilence();
      events_.thinking(text);
    });
  };

  EngineJob job{player.engine, game.line.start.rules(), ReportingOptions(1), share_, cancel};
  job.kind = EngineJob::Kind::kBotMove;
  job.options.insert(player.options.begin(), player.options.end());
  if (player.level) job.options[kLevelOption] = absl::StrCat(*player.level);
  const auto played = std::make_shared<RecordedMove>();
  job.work = [thinking, played](client::Engine& engine, const std::stop_token& closing) {
    const absl::StatusOr<client::Answer> answer = thinking.Run(engine, closing);
    STARHOP_RETURN_IF_ERROR(answer.status());
    *played = {.move = answer->move,
               .score = answer->info.score,
               .depth = answer->info.depth,
               .milliseconds = answer->elapsed / Milliseconds(1)};
    return absl::OkStatus();
  };
  job.started = [this] { WatchForSilence(); };
  job.restarted = events_.restarted;
  job.done = [this, played, due = Now() + services_.limits.bot_delay](const absl::Status& status) {
    silence_.Cancel();
    if (!status.ok()) return events_.gave_up(status);
    delay_.Set(std::chrono::ceil<Milliseconds>(due - Now()),
               [this, played] { events_.moved(*played); });
  };
  services_.pool.Submit(std::move(job));
}

void Bot::Rest() {
  if (!std::exchange(turn_, std::nullopt)) return;
  errand_.Cancel();
  delay_.Cancel();
  silence_.Cancel();
  is_silent_ = false;
}

void Bot::SetSilent(bool silent) {
  if (std::exchange(is_silent_, silent) != silent) events_.silence_changed();
}

// Our own engine is quiet for long stretches of a deep search, and answers all the same.
void Bot::WatchForSilence() {
  if (turn_->second.engine == kBuiltInEngine) return;
  silence_.Set(services_.limits.engine_silence, [this] { SetSilent(true); });
}

}  // namespace starhop::gui
