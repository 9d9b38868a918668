// A letter, then a request's body, then messages, one a line. The letter says what the body is for,
// and a digit before each message says who sends it.
#include <nlohmann/json.hpp>

#include "gui/server/routes/access_control.h"
#include "gui/session/model/game_row.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/referee.h"
#include "gui/session/model/saved_game.h"
#include "gui/session/model/state_json.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"
#include "tests/session/local_games.h"

namespace starhop::fuzz::room {
namespace {

absl::StatusOr<gui::Game> GameOf(int kind, absl::string_view body) {
  if (kind == 'S') return gui::GameFrom({std::string(body), "1. c1-e5 o1-m5 *"});
  if (kind != 'I') return gui::ParseNewGame(body, /*room=*/kind == 'R');
  const absl::StatusOr<gui::Import> import = gui::ParseImport(body, 1);
  if (!import.ok()) return import.status();
  return import->game;
}

void TryHeaders(std::vector<absl::string_view> lines) {
  lines.resize(4);
  const gui::AccessControl access{.open = true, .public_origin = "https://example.org"};
  const gui::HttpRequest request{.peer_address = "127.0.0.1",
                                 .host = std::string(lines[0]),
                                 .origin = std::string(lines[1]),
                                 .authorization = std::string(lines[3]),
                                 .forwarded_for = std::string(lines[2])};
  Succeeded(access.Check(request));
  Succeeded(access.Identify(access.AddressOf(request), gui::KeyIn(request)).status());
  Succeeded(gui::OriginOf(request.origin).status());
}

void Send(gui::Game& game, gui::Caller& caller, absl::string_view text) {
  const gui::Message message = gui::ParseMessage(text);
  if (!Succeeded(message.request.status()) || !message.request->changes_game()) return;
  const gui::Game before = game;
  const gui::Presence presence{
      .present = {true, true, false, true}, .gone = {false, false, true}, .acting_host = 1};
  if (!Succeeded(gui::Apply(game, caller, presence, *message.request, gui::NextSecret).status())) {
    Require(game == before, "a refused message changes nothing");
  }
}

}  // namespace

void Try(absl::string_view input) {
  const int kind = TakeByte(input);
  const std::vector<absl::string_view> lines = LinesOf(input);
  if (lines.empty()) return;
  if (kind == 'H') return TryHeaders(lines);
  if (kind == 'P') return static_cast<void>(Succeeded(gui::ParsePositionQuery(input).status()));
  absl::StatusOr<gui::Game> game = GameOf(kind, lines[0]);
  if (!Succeeded(game.status())) return;

  std::array<gui::Caller, 4> callers = {gui::Caller{.has_host_secret = true}};
  for (absl::string_view line : std::span(lines).subspan(1)) {
    gui::Caller& caller = callers[TakeByte(line) % callers.size()];
    Send(*game, caller, line);
  }
  const std::string shown = gui::JsonText(gui::StateJson(*game, {}, 0));
  for (const gui::Caller& caller : callers) {
    Require(caller.secret.empty() || shown.find(caller.secret) == shown.npos, "no secret is shown");
  }
  const absl::StatusOr<gui::Game> stored = gui::GameFrom(gui::RowFor(*game));
  Require(stored.ok(), "a saved game opens, not: " + stored.status().ToString());
  Require(stored->position() == game->position() && stored->seats == game->seats, "and is whole");
  RequireRoundTrip(gui::RecordToExport(*game));
}

}  // namespace starhop::fuzz::room
