#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/server/net/http_server.h"
#include "gui/server/net/url.h"
#include "gui/server/routes/responses.h"
#include "gui/server/routes/routes.h"
#include "gui/session/game_routes.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/secret.h"
#include "platform/network.h"

namespace starhop::gui {
namespace {

using FoundGame = absl::StatusOr<std::shared_ptr<LiveGame>>;

constexpr char kOpeningCommand[] = "make play FLAGS='--host 0.0.0.0'";

absl::Status RespondWhenStored(LiveGame& live_game, const Responder& respond,
                               HttpResponse response) {
  live_game.outbox().WhenStored(std::bind_front(respond, std::move(response)),
                                [respond](const absl::Status& fault) { respond(Refusal(fault)); });
  return absl::OkStatus();
}

absl::Status Respond(const absl::StatusOr<GameAnswer>& answer, const Responder& respond) {
  STARHOP_RETURN_IF_ERROR(answer.status());
  return RespondWhenStored(*answer->game, respond, Success(answer->body));
}

std::optional<std::string> Parameter(const HttpRequest& request, const std::string& name) {
  const auto parameter = QueryOf(request.target).extract(name);
  return parameter.empty() ? std::nullopt : std::optional(parameter.mapped());
}

absl::StatusOr<int> CountParameter(const HttpRequest& request, const std::string& name,
                                   int fallback) {
  const std::optional<std::string> text = Parameter(request, name);
  if (!text) return fallback;
  if (int count = 0; absl::SimpleAtoi(*text, &count) && count >= 1) return count;
  return Invalid(name, " must be a number from 1, not ", Quoted(*text));
}

}  // namespace

// The ticket is in the browser's arguments, which other accounts can read. So it counts only on a
// connection from this account, and anybody else gets a visitor's page.
absl::Status Routes::LogIn(const Call& call) {
  const HttpRequest& request = call.request;
  const bool is_local = !request.is_forwarded && (IsLoopback(request.peer_address) ||
                                                  request.peer_address == request.own_address);
  const bool is_owner = IsSameSecret(call.id, ticket_) && is_local &&
                        IsOwnConnection(request.peer_port, request.own_port);
  if (is_owner) ticket_.clear();
  HttpResponse response = Success("{}");
  response.status = 303;
  response.headers.emplace_back("Location", is_owner ? "/#owner=" + access_.owner_key : "/");
  call.respond(std::move(response));
  return absl::OkStatus();
}

absl::Status Routes::ClaimGames(const Call& call) {
  if (!call.identity.is_owner()) {
    return absl::PermissionDeniedError("that is not the key of this server's owner");
  }
  const Json body = ParseJson(call.request.body);
  absl::Status status;
  const std::string key = Fields(body, "the body", status).Text("key").value_or("");
  STARHOP_RETURN_IF_ERROR(status);
  if (!IsWellFormedSecret(key)) return Invalid("key must be the browser's key whose games to take");
  registry_.GiveToOwner(key, [respond = call.respond](const absl::Status& stored) {
    respond(stored.ok() ? Success("{}") : Refusal(stored));
  });
  return absl::OkStatus();
}

absl::Status Routes::GetSetup(const Call& call) {
  Json json = SetupJson(services_.limits, call.identity, STARHOP_VERSION);
  json["engines"] = services_.catalog.Describe(AllowanceFor(call.identity.is_owner()));
  json["share"] = {{"open", access_.open}, {"base", share_base_}};
  if (!access_.open) json["share"]["command"] = kOpeningCommand;
  call.respond(Success(JsonText(json)));
  return absl::OkStatus();
}

absl::Status Routes::DescribePosition(const Call& call) {
  const absl::StatusOr<Position> position = ParsePositionQuery(call.request.body);
  if (position.ok()) call.respond(Success(JsonText(ViewJson(*position))));
  return position.status();
}

absl::Status Routes::ListGames(const Call& call) {
  const absl::StatusOr<int> limit = CountParameter(call.request, "limit", kMostListed);
  STARHOP_RETURN_IF_ERROR(limit.status());
  const std::string unfinished = Parameter(call.request, "unfinished").value_or("false");
  if (unfinished != "true" && unfinished != "false") {
    return Invalid("unfinished must be true or false, not ", Quoted(unfinished));
  }
  const absl::StatusOr<Json> page =
      services_.store.List(call.identity.maker, Parameter(call.request, "after").value_or(""),
                           std::min(*limit, kMostListed), unfinished == "true");
  if (page.ok()) call.respond(Success(JsonText(*page)));
  return page.status();
}

absl::Status Routes::ListRooms(const Call& call) {
  const std::vector<std::string> ids =
      absl::StrSplit(Parameter(call.request, "rooms").value_or(""), ',', absl::SkipEmpty());
  if (ids.size() > kMostListed) return Invalid("rooms may have ", kMostListed, " ids at most");
  const absl::StatusOr<Json> page = services_.store.ListRooms(ids);
  if (page.ok()) call.respond(Success(JsonText(*page)));
  return page.status();
}

absl::Status Routes::CheckMayMakeLocalGame(const Identity& identity) const {
  if (!access_.open || !identity.maker.empty()) return absl::OkStatus();
  return absl::PermissionDeniedError("a local game needs a key, sent as Authorization: Bearer KEY");
}

absl::Status Routes::NewLocalGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  return Respond(GameRoutes{registry_, call.identity}.NewLocalGame(call.request.body),
                 call.respond);
}

absl::Status Routes::ImportGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  const absl::StatusOr<int> number = CountParameter(call.request, "game", 1);
  STARHOP_RETURN_IF_ERROR(number.status());
  return Respond(GameRoutes{registry_, call.identity}.Import(call.request.body, *number),
                 call.respond);
}

absl::Status Routes::CopyGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  return Respond(GameRoutes{registry_, call.identity}.Copy(call.id, call.request.body),
                 call.respond);
}

absl::Status Routes::NewRoom(const Call& call) {
  absl::StatusOr<Game> game = ParseNewGame(call.request.body, /*room=*/true);
  STARHOP_RETURN_IF_ERROR(game.status());
  // A script that makes a room may well pass on nothing but the link.
  game->adopts_host = call.identity.maker.empty();
  const FoundGame live_game = registry_.Create(*std::move(game), call.identity);
  STARHOP_RETURN_IF_ERROR(live_game.status());
  const Game& room = (*live_game)->game();
  const Json more = {{"link", share_base_ + "/room/" + room.id}, {"host_secret", room.host_secret}};
  return Respond(AnswerWithId(live_game, more), call.respond);
}

absl::Status Routes::GetGame(const Call& call) {
  return Respond(GameRoutes{registry_, call.identity}.State(call.id), call.respond);
}

absl::Status Routes::GetRoom(const Call& call) {
  const FoundGame live_game = registry_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(live_game.status());
  return (*live_game)->game().room ? GetGame(call) : absl::NotFoundError("that game is not a room");
}

absl::Status Routes::GetPgn(const Call& call) {
  const absl::StatusOr<GameAnswer> pgn = GameRoutes{registry_, call.identity}.Pgn(call.id);
  STARHOP_RETURN_IF_ERROR(pgn.status());
  HttpResponse response = Success(pgn->body);
  response.content_type = "application/x-chess-pgn; charset=utf-8";
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"starhop.pgn\"");
  return RespondWhenStored(*pgn->game, call.respond, std::move(response));
}

absl::Status Routes::DeleteGame(const Call& call) {
  const FoundGame live_game = registry_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(live_game.status());
  const Game& game = (*live_game)->game();
  if (game.room && !call.identity.is_owner() && !IsSameSecret(call.identity.maker, game.maker)) {
    return absl::PermissionDeniedError("only whoever made a room can delete it");
  }
  STARHOP_RETURN_IF_ERROR(services_.store.health());
  (*live_game)->Remove();
  return RespondWhenStored(**live_game, call.respond, Success("{}"));
}

}  // namespace starhop::gui
