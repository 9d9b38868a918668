#include "gui/session/game_registry.h"

#include <absl/time/time.h>

#include "base/text.h"
#include "gui/session/model/expiry.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/names.h"
#include "gui/session/model/rating.h"

namespace starhop::gui {
namespace {

// A bot from a saved game must open whatever it asks for. It keeps its engine's name, and loses the
// settings that are refused. Returns what the player should be told of that.
std::string FitBot(const EngineRunner& engines, Player& player, const Rules& rules,
                   const Allowance& allowance) {
  const absl::Status status = engines.Check(player, rules, allowance);
  if (status.ok()) return "";
  // Unchecked options must not reach an engine that is plugged in later.
  player.options.clear();
  player.move_time = std::min(player.move_time, allowance.move_time);
  if (!engines.Has(player.engine)) {
    player.engine = ShortName(player.engine);
    return "";
  }
  if (!engines.Check(player, rules, allowance).ok()) {
    player.level.reset();
    if (!engines.Check(player, rules, allowance).ok()) return absl::StrCat(status.message(), ".");
  }
  return absl::StrCat("Not all of ", player.engine, "'s settings could be kept: ", status.message(),
                      ".");
}

}  // namespace

GameRegistry::GameRegistry(const Services& services)
    : services_(services), new_games_(services.limits.new_games), sweeper_(services.scheduler) {
  Sweep();
}

absl::StatusOr<std::shared_ptr<LiveGame>> GameRegistry::Create(Game game,
                                                               const Identity& identity) {
  for (SeatState& state : game.seats) {
    STARHOP_RETURN_IF_ERROR(
        services_.engines.Check(state.player, game.rules(), AllowanceFor(identity.is_owner())));
  }
  game.maker = identity.maker;
  BeginRating(game);
  if (game.room) game.host_secret = services_.new_secret();
  return Admit(std::move(game), identity);
}

absl::StatusOr<std::shared_ptr<LiveGame>> GameRegistry::Restore(Game game, const Identity& identity,
                                                                std::vector<std::string>& notes) {
  for (SeatState& state : game.seats) {
    std::string note =
        FitBot(services_.engines, state.player, game.rules(), AllowanceFor(identity.is_owner()));
    if (!note.empty()) notes.push_back(std::move(note));
  }
  game.maker = identity.maker;
  return Admit(std::move(game), identity);
}

absl::StatusOr<std::shared_ptr<LiveGame>> GameRegistry::Find(const std::string& id,
                                                             const Identity& identity) {
  const auto missing = [] {
    return absl::NotFoundError("there is no such game here, or it belongs to another key");
  };
  std::shared_ptr<LiveGame> live_game;
  if (const auto found = games_.find(id); found != games_.end()) {
    live_game = found->second;
  } else {
    absl::StatusOr<Game> game = services_.store.Load(id);
    if (!game.ok()) return absl::IsNotFound(game.status()) ? missing() : game.status();
    live_game = Open(*std::move(game));
  }
  const Game& game = live_game->game();
  const bool may_see = game.room || game.maker.empty() || IsSameSecret(identity.maker, game.maker);
  if (!may_see || live_game->removed() || HasExpired(*live_game)) return missing();
  return live_game;
}

void GameRegistry::GiveToOwner(const std::string& key, GameStore::Done done) {
  const auto hear = [this, key, done = std::move(done)](const absl::Status& status) {
    for (const auto& [id, live_game] : games_) {
      if (status.ok() && live_game->game().maker == key) live_game->GiveToOwner();
    }
    done(status);
  };
  services_.store.GiveToOwner(key, [hear, &scheduler = services_.scheduler,
                                    alive = alive_.token()](const absl::Status& status) {
    scheduler.Post(alive, std::bind_front(hear, status));
  });
}

absl::StatusOr<std::shared_ptr<LiveGame>> GameRegistry::Admit(Game game, const Identity& identity) {
  STARHOP_RETURN_IF_ERROR(CheckSpace(game, identity));
  game.id = services_.new_secret();
  if (game.line.tags.empty() && game.line.moves.empty()) {
    const absl::Time now = absl::FromUnixMillis(services_.scheduler.UnixMillis());
    game.line.tags.push_back({"Date", absl::FormatTime("%Y.%m.%d", now, absl::UTCTimeZone())});
  }
  if (const absl::Status status = GameFrom(RowFor(game)).status(); !status.ok()) {
    return Invalid("this game could not be opened again once it is stored: ", status.message());
  }
  int& unstored = ++unstored_[game.room];
  std::shared_ptr<LiveGame> live_game = Open(std::move(game));
  live_game->Save();
  live_game->outbox().WhenStored([&unstored] { --unstored; });
  return live_game;
}

absl::Status GameRegistry::CheckSpace(const Game& game, const Identity& identity) {
  STARHOP_RETURN_IF_ERROR(services_.store.health());
  if (identity.is_rate_limited && !new_games_.Admits(identity.address, services_.scheduler.Now())) {
    return absl::ResourceExhaustedError("your address has made too many games; wait a little");
  }
  if (!game.room && identity.is_owner()) return absl::OkStatus();
  const absl::StatusOr<std::int64_t> count = services_.store.Count(game.room);
  STARHOP_RETURN_IF_ERROR(count.status());
  const int most = game.room ? services_.limits.rooms : services_.limits.visitor_games;
  if (*count + unstored_[game.room] < most) return absl::OkStatus();
  return absl::UnavailableError(
      absl::StrCat("the server is full: it holds ", most, game.room ? " rooms" : " visitors' games",
                   " at most. Delete one, or ask whoever runs it to raise ",
                   game.room ? "--max-rooms" : "--max-games"));
}

std::shared_ptr<LiveGame> GameRegistry::Open(Game game) {
  const auto make_game = [this](Game next,
                                const Identity& identity) -> absl::StatusOr<std::string> {
    const absl::StatusOr<std::shared_ptr<LiveGame>> live_game = Admit(std::move(next), identity);
    STARHOP_RETURN_IF_ERROR(live_game.status());
    return (*live_game)->game().id;
  };
  std::shared_ptr<LiveGame>& live_game = games_[game.id];
  live_game = std::make_shared<LiveGame>(services_, std::move(game), make_game);
  return live_game;
}

bool GameRegistry::HasExpired(const LiveGame& live_game) const {
  const std::optional<std::int64_t> expiry = ExpiryOf(live_game.game(), services_.limits.lifetimes);
  return expiry && *expiry <= services_.scheduler.UnixMillis();
}

void GameRegistry::Sweep() {
  for (const auto& [id, live_game] : games_) {
    if (!live_game->removed() && HasExpired(*live_game)) live_game->Remove();
  }
  std::erase_if(games_, [](const auto& entry) { return entry.second->idle(); });
  services_.store.RemoveExpired();
  sweeper_.Set(services_.limits.sweep_interval, [this] { Sweep(); });
}

}  // namespace starhop::gui
