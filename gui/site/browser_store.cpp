#include "gui/site/browser_store.h"

#include "base/text.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/state_json.h"

namespace starhop::gui {

Json StoredJson(const Game& game) {
  const GameRow row = RowFor(game);
  return {
      {"game",
       {{"id", game.id}, {"updated", game.updated}, {"setting", row.setting}, {"line", row.line}}},
      {"summary", SummaryJson(game)}};
}

absl::StatusOr<Game> GameOfStored(const Json& stored) {
  absl::Status status;
  Fields fields(stored, "a game", status);
  for (const char* name : {"id", "updated", "setting", "line"}) fields.Need(name);
  const GameRow row{fields.Text("setting").value_or(""), fields.Text("line").value_or("")};
  const std::string id = fields.Text("id").value_or("");
  const std::int64_t updated = fields.Number("updated", 0, kLargestNumber / 2).value_or(0);
  STARHOP_RETURN_IF_ERROR(status);
  absl::StatusOr<Game> game = GameFrom(row);
  STARHOP_RETURN_IF_ERROR(game.status());
  if (game->room || !game->started) return Invalid("it is a room, which needs a server");
  game->id = id;
  game->maker = kOwner;
  game->updated = updated;
  return game;
}

void BrowserStore::Save(Game game, Done done) {
  writes_.push_back(std::move(done));
  effects_.push_back({{"type", "save"}, {"scope", scope_}, {"saved", StoredJson(game)}});
}

absl::StatusOr<Game> BrowserStore::Load(const std::string& /*id*/) {
  return stored_.is_null() ? absl::NotFoundError("") : GameOfStored(stored_);
}

void BrowserStore::OnSaved() {
  const Done done = std::move(writes_.front());
  writes_.pop_front();
  done(absl::OkStatus());
}

}  // namespace starhop::gui
