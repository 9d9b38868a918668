#include "gui/session/game_registry.h"

#include <absl/time/time.h>

#include "base/text.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/secret.h"

namespace starhop::gui {

Hall::Hall(const Services& services)
    : services_(services), new_games_(services.limits.new_games), sweeper_(services.loop) {
  Sweep();
}

absl::StatusOr<std::shared_ptr<Table>> Hall::Found(Game game, const Identity& identity) {
  for (Chair& chair : game.chairs) {
    STARHOP_RETURN_IF_ERROR(services_.catalog.Vet(chair.player, game.line.start.rules(),
                                                  AllowanceFor(identity.is_owner())));
  }
  game.maker = identity.maker;
  if (game.room) game.host_secret = NewSecret();
  return Admit(std::move(game), identity);
}

absl::StatusOr<std::shared_ptr<Table>> Hall::Restore(Game game, const Identity& identity,
                                                     std::vector<std::string>& notes) {
  for (Chair& chair : game.chairs) {
    std::string note = services_.catalog.Fit(chair.player, game.line.start.rules(),
                                             AllowanceFor(identity.is_owner()));
    if (!note.empty()) notes.push_back(std::move(note));
  }
  game.maker = identity.maker;
  return Admit(std::move(game), identity);
}

absl::StatusOr<std::shared_ptr<Table>> Hall::Find(const std::string& id, const Identity& identity) {
  const auto missing = [] {
    return absl::NotFoundError("there is no such game here, or it belongs to another key");
  };
  std::shared_ptr<Table> table;
  if (const auto found = tables_.find(id); found != tables_.end()) {
    table = found->second;
  } else {
    absl::StatusOr<Game> game = services_.store.Load(id);
    if (!game.ok()) return absl::IsNotFound(game.status()) ? missing() : game.status();
    table = Lay(*std::move(game));
  }
  const Game& game = table->game();
  const bool may_see = game.room || game.maker.empty() || IsSameSecret(identity.maker, game.maker);
  if (!may_see || table->removed() || HasExpired(*table)) return missing();
  return table;
}

void Hall::GiveToOwner(const std::string& key, Store::Done done) {
  const auto hear = [this, key, done = std::move(done)](const absl::Status& status) {
    for (const auto& [id, table] : tables_) {
      if (status.ok() && table->game().maker == key) table->GiveToOwner();
    }
    done(status);
  };
  services_.store.GiveToOwner(
      key, [hear, &loop = services_.loop, alive = alive_.token()](const absl::Status& status) {
        loop.Post(alive, std::bind_front(hear, status));
      });
}

absl::StatusOr<std::shared_ptr<Table>> Hall::Admit(Game game, const Identity& identity) {
  STARHOP_RETURN_IF_ERROR(CheckSpace(game, identity));
  game.id = NewSecret();
  if (game.line.tags.empty() && game.line.moves.empty()) {
    const absl::Time now = absl::FromUnixMillis(WallTime());
    game.line.tags.push_back({"Date", absl::FormatTime("%Y.%m.%d", now, absl::UTCTimeZone())});
  }
  if (const absl::Status status = GameFrom(RowFor(game)).status(); !status.ok()) {
    return Invalid("this game could not be opened again once it is stored: ", status.message());
  }
  int& unstored = ++unstored_[game.room];
  std::shared_ptr<Table> table = Lay(std::move(game));
  table->Save();
  table->outbox().WhenStored([&unstored] { --unstored; });
  return table;
}

absl::Status Hall::CheckSpace(const Game& game, const Identity& identity) {
  STARHOP_RETURN_IF_ERROR(services_.store.health());
  if (identity.is_rate_limited && !new_games_.Admits(identity.address)) {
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

std::shared_ptr<Table> Hall::Lay(Game game) {
  const auto found = [this](Game next, const Identity& identity) -> absl::StatusOr<std::string> {
    const absl::StatusOr<std::shared_ptr<Table>> table = Admit(std::move(next), identity);
    STARHOP_RETURN_IF_ERROR(table.status());
    return (*table)->game().id;
  };
  std::shared_ptr<Table>& table = tables_[game.id];
  table = std::make_shared<Table>(services_, std::move(game), found);
  return table;
}

bool Hall::HasExpired(const Table& table) const {
  const std::optional<std::int64_t> expiry = ExpiryOf(table.game(), services_.limits.lifetimes);
  return expiry && *expiry <= WallTime();
}

void Hall::Sweep() {
  for (const auto& [id, table] : tables_) {
    if (!table->removed() && HasExpired(*table)) table->Remove();
  }
  std::erase_if(tables_, [](const auto& entry) { return entry.second->idle(); });
  services_.store.RemoveExpired();
  sweeper_.Set(services_.limits.sweep_interval, [this] { Sweep(); });
}

}  // namespace starhop::gui
