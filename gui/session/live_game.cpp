#include "gui/session/live_game.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/session/model/expiry.h"
#include "gui/session/model/rating.h"
#include "gui/session/model/secret.h"

namespace starhop::gui {

LiveGame::LiveGame(const Services& services, Game game, GameMaker make_game)
    : services_(services),
      make_game_(std::move(make_game)),
      game_(std::move(game)),
      attendance_(services.limits.absence),
      outbox_(services.scheduler, [this] { OnStoreHealthChanged(); }),
      bot_(services, BotEvents()),
      review_(
          services, study_usage_, game_,
          [this](const SharedText& text) {
            for (const ClientPtr& client : clients_) {
              if (client->follows_review) Send(client, text);
            }
          },
          [this](std::span<const Explanation> review) {
            if (KeepFaults(game_, review)) Save();
          }),
      turn_timer_(services.scheduler),
      absence_timer_(services.scheduler) {}

std::string LiveGame::StateText() {
  Tick();
  return JsonText(StateJson(game_, Status(), 0));
}

absl::StatusOr<ClientPtr> LiveGame::Join(Channel& channel, Identity identity, RequestId id,
                                         const Request& hello) {
  STARHOP_RETURN_IF_ERROR(outbox_.fault());
  const Caller caller{hello.secret, IsSameSecret(hello.host_secret, game_.host_secret)};
  const int most = services_.limits.watchers;
  const bool belongs = IsHost(game_, caller) || SeatOf(game_, caller);
  if (std::ssize(clients_) >= most + most / 2 + kMaxSeats ||
      (!belongs && attendance_.watchers() >= most)) {
    return absl::UnavailableError("this room has too many watchers");
  }
  Tick();
  if (Welcome(game_, caller)) Save();
  auto client = std::make_shared<Client>(Client{&channel, std::move(identity), caller});
  clients_.push_back(client);
  ScheduleTurn();
  Publish(client);
  Send(client, ReplyOf(id, absl::OkStatus()));
  return client;
}

void LiveGame::Leave(const ClientPtr& client) {
  client->channel = nullptr;
  client->study.reset();
  if (std::erase(clients_, client) == 0) return;
  Tick();
  // The clock stops here, and a reload must not win the time back.
  if (clients_.empty() && counted_until_ && game_.IsTimed()) Save();
  if (std::ranges::none_of(clients_, &Client::follows_review)) review_.Stop();
  ScheduleTurn();
  Publish();
}

void LiveGame::Handle(const ClientPtr& client, const Message& message) {
  if (removed_) return;
  if (!outbox_.fault().ok()) return client->channel->Send(ReplyOf(message.id, outbox_.fault()));
  if (!message.request.ok()) return Send(client, ReplyOf(message.id, message.request.status()));
  const Request& request = *message.request;
  if (!request.changes_game()) return HandleQuery(client, message.id, request);

  Tick();
  const absl::Status status = Change(*client, request);
  if (!status.ok()) return Send(client, ReplyOf(message.id, status));
  Json details = Json::object();
  if (request.type == Request::Type::kSit || request.type == Request::Type::kReissue) {
    const Seat seat = request.seat ? *request.seat : *SeatOf(game_, client->caller);
    details["seat"] = seat;
    const SeatState& state = game_.seats[seat];
    details["secret"] = state.spare_secret.empty() ? state.secret : state.spare_secret;
  }
  Send(client, ReplyOf(message.id, std::move(details)));
}

void LiveGame::HandleQuery(const ClientPtr& client, RequestId id, const Request& request) {
  using enum Request::Type;
  const auto reply = [&](const absl::Status& status) { Send(client, ReplyOf(id, status)); };
  if (request.type == kHello) return reply(Invalid("hello comes only once"));
  if (request.ply > game_.ply) return reply(Invalid("ply must be from 0 to ", game_.ply));
  if (request.type == kStop && client->study) client->study->StopAnalysis();
  if (request.type == kStop || request.type == kPing) return reply(absl::OkStatus());
  if (request.type == kView) {
    return Send(client, ReplyOf(id, Json{{"view", ViewJson(game_.PositionAt(*request.ply))}}));
  }
  if (!game_.assist()) {
    return reply(absl::PermissionDeniedError(
        "Teach me and analysis are off during play, unless the host allows them"));
  }
  if (game_.rated == Rated::kYes) {
    Tick();
    if (game_.Unrate(Rated::kAdvice)) Commit();
  }
  if (request.type == kReview) {
    client->follows_review = true;
    reply(absl::OkStatus());
    return Send(client, review_.Begin());
  }
  if (!client->study) {
    client->study = std::make_unique<Study>(services_, study_usage_,
                                            [this, weak = std::weak_ptr(client)](SharedText text) {
                                              Send(weak.lock(), std::move(text));
                                            });
  }
  if (request.type == kTeach) return client->study->Teach(game_, id, request);
  if (request.type == kSolve) return client->study->Solve(game_, id, request);
  client->study->Analyse(game_, id, request);
}

absl::Status LiveGame::Change(Client& client, Request request) {
  STARHOP_RETURN_IF_ERROR(services_.engines.Check(request.player, game_.rules(),
                                                  AllowanceFor(client.identity.is_owner())));
  const absl::StatusOr<RequestEffects> effects =
      Apply(game_, client.caller, Status().presence, request, services_.new_secret);
  STARHOP_RETURN_IF_ERROR(effects.status());
  trouble_.clear();
  return ApplyEffects(*effects, client.identity);
}

absl::Status LiveGame::ApplyEffects(const RequestEffects& effects, const Identity& identity) {
  absl::Status status;
  if (effects.rematch) {
    const absl::StatusOr<std::string> next =
        make_game_(game_.Rematch(attendance_.presence().present), identity);
    status = next.status();
    game_.rematch = next.value_or("");
  }
  Commit(effects.notice);
  // A local game can be opened and played on again, so it must not lead away for ever.
  if (!game_.room) game_.rematch.clear();
  return status;
}

void LiveGame::Save() {
  game_.updated = services_.scheduler.UnixMillis();
  if (game_.rated == Rated::kYes && game_.ended == 0 && game_.ending()) game_.ended = game_.updated;
  services_.store.Save(game_, outbox_.ExpectWrite());
}

void LiveGame::Remove() {
  removed_ = true;
  services_.store.Remove(game_.id, outbox_.ExpectWrite());
  for (const ClientPtr& client : std::exchange(clients_, {})) {
    client->study.reset();
    client->channel->Close(kCloseNotFound, "the game has been deleted, or has expired");
  }
  review_.Stop();
  ScheduleTurn();
}

void LiveGame::Commit(const Sentence& notice) {
  Save();
  ScheduleTurn();
  Publish();
  if (!notice.empty()) SendAll(NoticeOf(game_, notice));
  if (game_.assist()) return;
  review_.Stop();
  for (const ClientPtr& client : clients_) {
    if (client->study) client->study->StopAll();
  }
}

void LiveGame::Publish(const ClientPtr& newcomer) {
  const std::span<const RecordedMove> moves = game_.moves();
  const int kept =
      static_cast<int>(std::ranges::mismatch(published_, moves, {}, {}, &RecordedMove::move).in1 -
                       published_.begin());
  published_.resize(kept);
  for (const RecordedMove& played : moves.subspan(kept)) published_.push_back(played.move);

  const Sentence news = TakeAttendance();
  const LiveStatus live = Status();
  SharedText update;
  for (const ClientPtr& client : clients_) {
    const std::pair you(SeatsHeld(game_, client->caller),
                        HasHostsPowers(game_, client->caller, live.presence));
    if (std::exchange(client->told, you) != you) {
      Send(client, TextOf({{"type", "you"}, {"seats", you.first}, {"host", you.second}}));
    }
    if (client != newcomer && !update) update = TextOf(StateJson(game_, live, kept));
    Send(client, client == newcomer ? TextOf(StateJson(game_, live, 0)) : update);
  }
  if (!news.empty()) SendAll(NoticeOf(game_, news));
  review_.ForgetFrom(kept);
}

void LiveGame::Send(const ClientPtr& client, SharedText text) {
  outbox_.WhenStored([client, text = std::move(text)] {
    if (client->channel != nullptr) client->channel->Send(text);
  });
}

void LiveGame::SendAll(const SharedText& text) {
  for (const ClientPtr& client : clients_) Send(client, text);
}

LiveStatus LiveGame::Status() const {
  LiveStatus live{.presence = attendance_.presence(),
                  .watchers = attendance_.watchers(),
                  .running = counted_until_.has_value(),
                  .expires = ExpiryOf(game_, services_.limits.lifetimes)};
  FindTrouble(live);
  return live;
}

}  // namespace starhop::gui
