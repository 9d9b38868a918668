#include "gui/session/model/request.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/session/model/names.h"

namespace starhop::gui {
namespace {

std::string ReadName(Fields& fields) {
  std::string name = CleanName(fields.Text("name").value_or(""));
  if (ShortName(name) != name) {
    fields.Fail(Invalid("a name may have ", kLongestName, " characters at most"));
  }
  return name;
}

bool NeededFlag(Fields& fields, const char* name) {
  fields.Need(name);
  return fields.Flag(name).value_or(false);
}

void ReadByType(Fields& fields, Request& request) {
  using enum Request::Type;
  switch (request.type) {
    case kHello:
      request.key = fields.Text("key").value_or("");
      request.secret = fields.Text("secret").value_or("");
      request.host_secret = fields.Text("host_secret").value_or("");
      break;
    case kMove:
      fields.Need("serial");
      fields.Need("move");
      break;
    case kView:
      fields.Need("ply");
      break;
    case kSeat:
      fields.Need("seat");
      fields.Need("player");
      if (std::optional<Fields> player = fields.Object("player")) {
        request.player = ReadPlayer(*player);
      }
      break;
    case kReissue:
      fields.Need("seat");
      break;
    case kSit:
      request.name = ReadName(fields);
      request.yes = fields.Flag("also").value_or(false);
      if (request.name.empty()) fields.Fail(Invalid("a name is needed to take a seat"));
      break;
    case kPause:
      request.yes = NeededFlag(fields, "paused");
      break;
    case kAllow:
      request.yes = NeededFlag(fields, "assist");
      break;
    case kAnswer:
      request.yes = NeededFlag(fields, "accept");
      break;
    default:
      break;
  }
}

}  // namespace

Message ParseMessage(absl::string_view text) {
  const Json json = ParseJson(text);
  absl::Status status;
  Fields fields(json, "the message", status);
  const RequestId id = fields.Number("id", -kLargestNumber, kLargestNumber);
  Request request{.type = fields.Choice<Request::Type>("type", Request::kTypeNames)};
  request.serial = fields.Number("serial", 0, kLargestNumber);
  request.move = fields.Text("move");
  request.ply = fields.Number("ply", 0, kMostPlies);
  request.seat = fields.Number("seat", 0, kMaxSeats - 1);
  request.lines = fields.Number("lines", 1, kMostLines).value_or(request.lines);
  ReadByType(fields, request);
  if (!status.ok()) return {id, status};
  return {id, std::move(request)};
}

Player ReadPlayer(Fields& fields) {
  Player player{.kind = fields.Choice<Player::Kind>("kind", Player::kKindNames)};
  if (player.is_person()) player.name = ReadName(fields);
  if (!player.is_engine()) return player;
  player.engine = fields.Text("engine").value_or(kBuiltInEngine);
  player.level = fields.Number("level", 0, kHighestLevel);
  player.options = fields.Values("options");
  if (const auto time = fields.Number("move_time", 1, AllowanceFor(true).move_time.count())) {
    player.move_time = Milliseconds(*time);
  }
  return player;
}

}  // namespace starhop::gui
