#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/pgn_writer.h"
#include "gui/server/net/http_server.h"
#include "gui/server/routes/responses.h"
#include "gui/server/routes/routes.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/saved_game.h"
#include "gui/session/model/secret.h"
#include "platform/network.h"

namespace starhop::gui {
namespace {

using FoundTable = absl::StatusOr<std::shared_ptr<Table>>;

constexpr char kOpeningCommand[] = "make play FLAGS='--host 0.0.0.0'";

absl::Status RespondWhenStored(Table& table, const Responder& respond, HttpResponse response) {
  table.outbox().WhenStored(std::bind_front(respond, std::move(response)),
                            [respond](const absl::Status& fault) { respond(Refusal(fault)); });
  return absl::OkStatus();
}

absl::Status RespondWithId(const FoundTable& table, const Responder& respond, Json more) {
  STARHOP_RETURN_IF_ERROR(table.status());
  more["id"] = (*table)->game().id;
  return RespondWhenStored(**table, respond, Success(JsonText(more)));
}

std::optional<absl::string_view> Parameter(const HttpRequest& request, absl::string_view name) {
  for (absl::string_view part : absl::StrSplit(request.target, absl::ByAnyChar("?&"))) {
    if (absl::ConsumePrefix(&part, name) && absl::ConsumePrefix(&part, "=")) return part;
  }
  return std::nullopt;
}

absl::StatusOr<int> CountParameter(const HttpRequest& request, absl::string_view name,
                                   int fallback) {
  const std::optional<absl::string_view> text = Parameter(request, name);
  if (!text) return fallback;
  if (int count = 0; absl::SimpleAtoi(*text, &count) && count >= 1) return count;
  return Invalid(name, " must be a number from 1, not ", Quoted(*text));
}

}  // namespace

// The ticket is in the browser's arguments, which other accounts can read. So it counts only on a
// connection from this account, and anybody else gets a visitor's page.
absl::Status Api::LogIn(const Call& call) {
  const HttpRequest& request = call.request;
  const bool is_local = !request.is_forwarded && (IsLoopback(request.peer_address) ||
                                                  request.peer_address == request.own_address);
  const bool is_owner = IsSameSecret(call.id, ticket_) && is_local &&
                        IsOwnConnection(request.peer_port, request.own_port);
  if (is_owner) ticket_.clear();
  HttpResponse response = Success("{}");
  response.status = 303;
  response.headers.emplace_back("Location", is_owner ? "/#owner=" + gate_.owner_key : "/");
  call.respond(std::move(response));
  return absl::OkStatus();
}

absl::Status Api::ClaimGames(const Call& call) {
  if (!call.identity.is_owner()) {
    return absl::PermissionDeniedError("that is not the key of this server's owner");
  }
  const Json body = ParseJson(call.request.body);
  absl::Status status;
  const std::string key = Fields(body, "the body", status).Text("key").value_or("");
  STARHOP_RETURN_IF_ERROR(status);
  if (!IsWellFormedSecret(key)) return Invalid("key must be the browser's key whose games to take");
  hall_.GiveToOwner(key, [respond = call.respond](const absl::Status& stored) {
    respond(stored.ok() ? Success("{}") : Refusal(stored));
  });
  return absl::OkStatus();
}

absl::Status Api::GetSetup(const Call& call) {
  const Allowance allowance = AllowanceFor(call.identity.is_owner());
  Json json;
  json["version"] = STARHOP_VERSION;
  json["owner"] = call.identity.is_owner();
  json["holes"] = HolesJson();
  json["rules"] = RuleOptionsJson();
  for (const NamedLevel& named : kNamedLevels) {
    json["levels"].push_back({{"name", named.name}, {"level", named.level}});
  }
  json["engines"] = services_.catalog.Describe(allowance);
  json["share"] = {{"open", gate_.open}, {"base", share_base_}};
  if (!gate_.open) json["share"]["command"] = kOpeningCommand;
  json["limits"] = {{"name_length", kLongestName},
                    {"body_bytes", kLargestBody},
                    {"max_move_time", allowance.move_time.count()},
                    {"max_lines", kMostLines},
                    {"absence", services_.limits.absence.count()}};
  if (const std::optional<Milliseconds> life = services_.limits.lifetimes.game) {
    json["limits"]["keep_days"] = *life / std::chrono::days(1);
  }
  call.respond(Success(JsonText(json)));
  return absl::OkStatus();
}

absl::Status Api::DescribePosition(const Call& call) {
  const absl::StatusOr<Position> position = ParsePositionQuery(call.request.body);
  if (position.ok()) call.respond(Success(JsonText(ViewJson(*position))));
  return position.status();
}

absl::Status Api::ListGames(const Call& call) {
  const absl::StatusOr<int> limit = CountParameter(call.request, "limit", kMostListed);
  STARHOP_RETURN_IF_ERROR(limit.status());
  const absl::string_view unfinished = Parameter(call.request, "unfinished").value_or("false");
  if (unfinished != "true" && unfinished != "false") {
    return Invalid("unfinished must be true or false, not ", Quoted(unfinished));
  }
  const absl::StatusOr<Json> page =
      services_.store.List(call.identity.maker, Parameter(call.request, "after").value_or(""),
                           std::min(*limit, kMostListed), unfinished == "true");
  if (page.ok()) call.respond(Success(JsonText(*page)));
  return page.status();
}

absl::Status Api::ListRooms(const Call& call) {
  const std::vector<std::string> ids =
      absl::StrSplit(Parameter(call.request, "rooms").value_or(""), ',', absl::SkipEmpty());
  if (ids.size() > kMostListed) return Invalid("rooms may have ", kMostListed, " ids at most");
  const absl::StatusOr<Json> page = services_.store.ListRooms(ids);
  if (page.ok()) call.respond(Success(JsonText(*page)));
  return page.status();
}

absl::Status Api::CheckMayMakeLocalGame(const Identity& identity) const {
  if (!gate_.open || !identity.maker.empty()) return absl::OkStatus();
  return absl::PermissionDeniedError("a local game needs a key, sent as Authorization: Bearer KEY");
}

absl::Status Api::NewLocalGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  absl::StatusOr<Game> game = ParseNewGame(call.request.body, /*room=*/false);
  STARHOP_RETURN_IF_ERROR(game.status());
  return RespondWithId(hall_.Found(*std::move(game), call.identity), call.respond, {});
}

absl::Status Api::ImportGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  const absl::StatusOr<int> number = CountParameter(call.request, "game", 1);
  STARHOP_RETURN_IF_ERROR(number.status());
  const absl::StatusOr<Import> import = ParseImport(call.request.body, *number);
  STARHOP_RETURN_IF_ERROR(import.status());
  std::vector<std::string> notes;
  const FoundTable table = hall_.Restore(import->game, call.identity, notes);
  return RespondWithId(table, call.respond, {{"games", import->games}, {"notes", notes}});
}

absl::Status Api::CopyGame(const Call& call) {
  STARHOP_RETURN_IF_ERROR(CheckMayMakeLocalGame(call.identity));
  const FoundTable original = hall_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(original.status());
  absl::StatusOr<Game> copy = ParseCopy(call.request.body, (*original)->game());
  STARHOP_RETURN_IF_ERROR(copy.status());
  std::vector<std::string> notes;
  const FoundTable table = hall_.Restore(*std::move(copy), call.identity, notes);
  return RespondWithId(table, call.respond, {{"notes", notes}});
}

absl::Status Api::NewRoom(const Call& call) {
  absl::StatusOr<Game> game = ParseNewGame(call.request.body, /*room=*/true);
  STARHOP_RETURN_IF_ERROR(game.status());
  // A script that makes a room may well pass on nothing but the link.
  game->adopts_host = call.identity.maker.empty();
  const FoundTable table = hall_.Found(*std::move(game), call.identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  const Game& room = (*table)->game();
  return RespondWithId(
      table, call.respond,
      {{"link", share_base_ + "/room/" + room.id}, {"host_secret", room.host_secret}});
}

absl::Status Api::GetGame(const Call& call) {
  const FoundTable table = hall_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  return RespondWhenStored(**table, call.respond, Success((*table)->StateText()));
}

absl::Status Api::GetRoom(const Call& call) {
  const FoundTable table = hall_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  return (*table)->game().room ? GetGame(call) : absl::NotFoundError("that game is not a room");
}

absl::Status Api::GetPgn(const Call& call) {
  const FoundTable table = hall_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  HttpResponse response = Success(PgnOf(RecordToExport((*table)->game())));
  response.content_type = "application/x-chess-pgn; charset=utf-8";
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"starhop.pgn\"");
  return RespondWhenStored(**table, call.respond, std::move(response));
}

absl::Status Api::DeleteGame(const Call& call) {
  const FoundTable table = hall_.Find(call.id, call.identity);
  STARHOP_RETURN_IF_ERROR(table.status());
  const Game& game = (*table)->game();
  if (game.room && !call.identity.is_owner() && !IsSameSecret(call.identity.maker, game.maker)) {
    return absl::PermissionDeniedError("only whoever made a room can delete it");
  }
  STARHOP_RETURN_IF_ERROR(services_.store.health());
  (*table)->Remove();
  return RespondWhenStored(**table, call.respond, Success("{}"));
}

}  // namespace starhop::gui
