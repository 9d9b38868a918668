#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <nlohmann/json.hpp>

#include "engine/pgn_writer.h"
#include "engine/text.h"
#include "gui/server/api.h"
#include "gui/server/model/new_game.h"
#include "gui/server/model/secret.h"
#include "gui/server/model/words.h"
#include "gui/server/responses.h"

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

absl::StatusOr<int> GameNumberIn(absl::string_view target) {
  int number = 1;
  for (absl::string_view part : absl::StrSplit(target, absl::ByAnyChar("?&"))) {
    if (absl::ConsumePrefix(&part, "game=") && (!absl::SimpleAtoi(part, &number) || number < 1)) {
      return Invalid("game must be a number from 1, not ", Quoted(part));
    }
  }
  return number;
}

}  // namespace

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
                    {"max_lines", kMostLines}};
  call.respond(Success(JsonText(json)));
  return absl::OkStatus();
}

absl::Status Api::DescribePosition(const Call& call) {
  const absl::StatusOr<Position> position = ParsePositionQuery(call.request.body);
  if (position.ok()) call.respond(Success(JsonText(ViewJson(*position))));
  return position.status();
}

absl::Status Api::ListGames(const Call& call) {
  const std::string& maker = call.identity.maker;
  // The rooms made with no key are nobody's.
  const absl::StatusOr<std::string> list = maker.empty() ? "[]" : services_.store.Summaries(maker);
  if (list.ok()) call.respond(Success(absl::StrCat(R"({"games":)", *list, "}")));
  return list.status();
}

absl::Status Api::NewLocalGame(const Call& call) {
  absl::StatusOr<Game> game = ParseNewGame(call.request.body, /*room=*/false);
  STARHOP_RETURN_IF_ERROR(game.status());
  return RespondWithId(hall_.Found(*std::move(game), call.identity), call.respond, {});
}

absl::Status Api::ImportGame(const Call& call) {
  const absl::StatusOr<int> number = GameNumberIn(call.request.target);
  STARHOP_RETURN_IF_ERROR(number.status());
  const absl::StatusOr<Import> import = ParseImport(call.request.body, *number);
  STARHOP_RETURN_IF_ERROR(import.status());
  return RespondWithId(hall_.Found(import->game, call.identity), call.respond,
                       {{"games", import->games}});
}

absl::Status Api::NewRoom(const Call& call) {
  absl::StatusOr<Game> game = ParseNewGame(call.request.body, /*room=*/true);
  STARHOP_RETURN_IF_ERROR(game.status());
  // A script that makes a room may well pass on nothing but the link.
  game->adopts_host = call.request.authorization.empty();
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

// With no identity, only rooms can be found.
absl::Status Api::GetRoom(const Call& call) {
  return GetGame({call.request, call.respond, {}, call.id});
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
  if (!call.identity.is_owner() && !IsSameSecret(call.identity.maker, (*table)->game().maker)) {
    return absl::PermissionDeniedError("only whoever made a room can delete it");
  }
  STARHOP_RETURN_IF_ERROR(services_.store.health());
  (*table)->Remove();
  return RespondWhenStored(**table, call.respond, Success("{}"));
}

}  // namespace starhop::gui
