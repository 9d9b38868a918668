#include "gui/session/live_game.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/session/model/secret.h"

namespace starhop::gui {

Table::Table(const Services& services, Game game, Founder found)
    : services_(services),
      found_(std::move(found)),
      game_(std::move(game)),
      attendance_(services.limits.absence),
      outbox_(services.loop, [this] { HeedDisk(); }),
      bot_(services, BotEvents()),
      review_(services, study_share_, game_,
              [this](const SharedText& text) {
                for (const GuestPtr& guest : guests_) {
                  if (guest->follows_review) Send(guest, text);
                }
              }),
      alarm_(services.loop),
      absence_alarm_(services.loop) {}

std::string Table::StateText() {
  Tick();
  return JsonText(StateJson(game_, Gathered(), 0));
}

absl::StatusOr<GuestPtr> Table::Join(Socket& socket, Identity identity, RequestId id,
                                     const Request& hello) {
  STARHOP_RETURN_IF_ERROR(outbox_.fault());
  const Caller caller{hello.secret, IsSameSecret(hello.host_secret, game_.host_secret)};
  const int most = services_.limits.watchers;
  const bool belongs = IsHost(game_, caller) || SeatOf(game_, caller);
  if (std::ssize(guests_) >= most + most / 2 + kMaxSeats ||
      (!belongs && attendance_.watchers() >= most)) {
    return absl::UnavailableError("this room has too many watchers");
  }
  Tick();
  if (Welcome(game_, caller)) Save();
  auto guest = std::make_shared<Guest>(Guest{&socket, std::move(identity), caller});
  guests_.push_back(guest);
  Drive();
  Publish(guest);
  Send(guest, ReplyOf(id, absl::OkStatus()));
  return guest;
}

void Table::Leave(const GuestPtr& guest) {
  guest->socket = nullptr;
  guest->study.reset();
  if (std::erase(guests_, guest) == 0) return;
  Tick();
  // The clock stops here, and a reload must not win the time back.
  if (guests_.empty() && counted_until_ && game_.IsTimed()) Save();
  if (std::ranges::none_of(guests_, &Guest::follows_review)) review_.Stop();
  Drive();
  Publish();
}

void Table::Handle(const GuestPtr& guest, const Message& message) {
  if (removed_) return;
  if (!outbox_.fault().ok()) return guest->socket->Send(ReplyOf(message.id, outbox_.fault()));
  if (!message.request.ok()) return Send(guest, ReplyOf(message.id, message.request.status()));
  const Request& request = *message.request;
  if (!request.changes_game()) return Consult(guest, message.id, request);

  Tick();
  const absl::Status status = Change(*guest, request);
  if (!status.ok()) return Send(guest, ReplyOf(message.id, status));
  Json details = Json::object();
  if (request.type == Request::Type::kSit || request.type == Request::Type::kReissue) {
    const Seat seat = request.seat ? *request.seat : *SeatOf(game_, guest->caller);
    details["seat"] = seat;
    const Chair& chair = game_.chairs[seat];
    details["secret"] = chair.spare_secret.empty() ? chair.secret : chair.spare_secret;
  }
  Send(guest, ReplyOf(message.id, std::move(details)));
}

void Table::Consult(const GuestPtr& guest, RequestId id, const Request& request) {
  using enum Request::Type;
  const auto reply = [&](const absl::Status& status) { Send(guest, ReplyOf(id, status)); };
  if (request.type == kHello) return reply(Invalid("hello comes only once"));
  if (request.ply > game_.ply) return reply(Invalid("ply must be from 0 to ", game_.ply));
  if (request.type == kStop && guest->study) guest->study->StopAnalysis();
  if (request.type == kStop || request.type == kPing) return reply(absl::OkStatus());
  if (request.type == kView) {
    return Send(guest, ReplyOf(id, Json{{"view", ViewJson(game_.PositionAt(*request.ply))}}));
  }
  if (!game_.assist()) {
    return reply(absl::PermissionDeniedError(
        "Teach me and analysis are off during play, unless the host allows them"));
  }
  if (request.type == kReview) {
    guest->follows_review = true;
    reply(absl::OkStatus());
    return Send(guest, review_.Begin());
  }
  if (!guest->study) {
    guest->study = std::make_unique<Study>(services_, study_share_,
                                           [this, weak = std::weak_ptr(guest)](SharedText text) {
                                             Send(weak.lock(), std::move(text));
                                           });
  }
  if (request.type == kTeach) return guest->study->Teach(game_, id, request);
  guest->study->Analyse(game_, id, request);
}

absl::Status Table::Change(Guest& guest, Request request) {
  STARHOP_RETURN_IF_ERROR(services_.catalog.Vet(request.player, game_.line.start.rules(),
                                                AllowanceFor(guest.identity.is_owner())));
  const absl::StatusOr<Sequel> sequel = Apply(game_, guest.caller, Gathered().presence, request);
  STARHOP_RETURN_IF_ERROR(sequel.status());
  trouble_.clear();
  return Conclude(*sequel, guest.identity);
}

absl::Status Table::Conclude(const Sequel& sequel, const Identity& identity) {
  absl::Status status;
  if (sequel.rematch) {
    const absl::StatusOr<std::string> next =
        found_(game_.Rematch(attendance_.presence().present), identity);
    status = next.status();
    game_.rematch = next.value_or("");
  }
  Commit(sequel.notice);
  // A local game can be opened and played on again, so it must not lead away for ever.
  if (!game_.room) game_.rematch.clear();
  return status;
}

void Table::Save() {
  game_.updated = WallTime();
  services_.store.Save(game_, outbox_.ExpectWrite());
}

void Table::Remove() {
  removed_ = true;
  services_.store.Remove(game_.id, outbox_.ExpectWrite());
  for (const GuestPtr& guest : std::exchange(guests_, {})) {
    guest->study.reset();
    guest->socket->Close(kCloseNotFound, "the game has been deleted, or has expired");
  }
  review_.Stop();
  Drive();
}

void Table::Commit(const Sentence& notice) {
  Save();
  Drive();
  Publish();
  if (!notice.empty()) SendAll(NoticeOf(game_, notice));
  if (game_.assist()) return;
  review_.Stop();
  for (const GuestPtr& guest : guests_) {
    if (guest->study) guest->study->StopAll();
  }
}

void Table::Publish(const GuestPtr& newcomer) {
  const std::span<const RecordedMove> moves = game_.moves();
  const int kept =
      static_cast<int>(std::ranges::mismatch(published_, moves, {}, {}, &RecordedMove::move).in1 -
                       published_.begin());
  published_.resize(kept);
  for (const RecordedMove& played : moves.subspan(kept)) published_.push_back(played.move);

  const Sentence news = TakeAttendance();
  const Company company = Gathered();
  SharedText update;
  for (const GuestPtr& guest : guests_) {
    const std::pair you(SeatsHeld(game_, guest->caller),
                        HasHostsPowers(game_, guest->caller, company.presence));
    if (std::exchange(guest->told, you) != you) {
      Send(guest, TextOf({{"type", "you"}, {"seats", you.first}, {"host", you.second}}));
    }
    if (guest != newcomer && !update) update = TextOf(StateJson(game_, company, kept));
    Send(guest, guest == newcomer ? TextOf(StateJson(game_, company, 0)) : update);
  }
  if (!news.empty()) SendAll(NoticeOf(game_, news));
  review_.ForgetFrom(kept);
}

void Table::Send(const GuestPtr& guest, SharedText text) {
  outbox_.WhenStored([guest, text = std::move(text)] {
    if (guest->socket != nullptr) guest->socket->Send(text);
  });
}

void Table::SendAll(const SharedText& text) {
  for (const GuestPtr& guest : guests_) Send(guest, text);
}

Company Table::Gathered() const {
  Company company{.presence = attendance_.presence(),
                  .watchers = attendance_.watchers(),
                  .running = counted_until_.has_value(),
                  .expires = ExpiryOf(game_, services_.limits.lifetimes)};
  FindTrouble(company);
  return company;
}

}  // namespace starhop::gui
