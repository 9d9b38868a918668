// The static site's module. It does no I/O: each call takes one event from its worker, and returns
// the effects. gui/web/workers/session/effects.ts declares both.
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <absl/strings/escaping.h>

#include "base/text.h"
#include "gui/session/client_connection.h"
#include "gui/session/game_routes.h"
#include "gui/session/model/new_game.h"
#include "gui/site/browser_store.h"
#include "gui/site/timer_scheduler.h"
#include "gui/site/worker_runner.h"

extern "C" void host_random(char* bytes, std::size_t count);

namespace starhop::gui {
namespace {

std::string NewId() {
  std::string bytes(16, '\0');
  host_random(bytes.data(), bytes.size());
  return absl::WebSafeBase64Escape(bytes);
}

struct Host {
  Effects effects = Json::array();
  SessionLimits limits{.sweep_interval = TimerScheduler::kNever};
  TimerScheduler scheduler{effects};
  WorkerRunner engines{effects};
  const Identity identity{.maker = kOwner, .is_rate_limited = false};
};

// One request or one connection. Each starts from what is stored, since another tab may have
// changed that, so no game stays in memory between them.
struct Scope final : Channel {
  Scope(Host& host, int scope, Json stored)
      : effects(host.effects),
        number(scope),
        store(host.effects, scope, std::move(stored)),
        services{host.limits, host.scheduler, store, host.engines, NewId} {}

  void Send(SharedText text) override {
    effects.push_back({{"type", "send"}, {"scope", number}, {"text", *text}});
  }
  void Close(int code, absl::string_view /*reason*/) override {
    effects.push_back({{"type", "close"}, {"scope", number}, {"code", code}});
  }
  void Respond(const absl::StatusOr<std::string>& body) {
    effects.push_back({{"type", "respond"},
                       {"scope", number},
                       {"ok", body.ok()},
                       {"text", body.ok() ? *body : std::string(body.status().message())}});
  }

  Effects& effects;
  const int number;
  BrowserStore store;
  const Services services;
  GameRegistry registry{services};
  std::optional<ClientConnection> connection;
};

template <class T, class Write>
absl::StatusOr<GameAnswer> AnswerOf(const absl::StatusOr<T>& value, const Write& write) {
  STARHOP_RETURN_IF_ERROR(value.status());
  return GameAnswer{nullptr, JsonText(write(*value))};
}

absl::StatusOr<GameAnswer> Route(Host& host, Scope& scope, const Json& event,
                                 absl::string_view body) {
  const GameRoutes games{scope.registry, host.identity};
  const std::string route = event["route"];
  const std::string id = event.value("game", "");
  if (route == "new") return games.NewLocalGame(body);
  if (route == "import") return games.Import(body, event["number"]);
  if (route == "copy") return games.Copy(id, body);
  if (route == "state") return games.State(id);
  if (route == "pgn") return games.Pgn(id);
  if (route == "check") return AnswerOf(GameOfStored(ParseJson(body)), StoredJson);
  if (route == "position")
    return AnswerOf(ParsePositionQuery(body), [](const Position& at) { return ViewJson(at); });
  Json setup = SetupJson(host.limits, host.identity, STARHOP_VERSION);
  setup["engines"] = host.engines.Describe();
  return GameAnswer{nullptr, JsonText(setup)};
}

class Site {
 public:
  std::string Handle(const Json& event, absl::string_view body) {
    Dispatch(event, body);
    host_.scheduler.RunReady();
    return JsonText(std::exchange(host_.effects, Json::array()));
  }

 private:
  void Dispatch(const Json& event, absl::string_view body) {
    const std::string type = event["type"];
    if (type == "configure") {
      host_.limits.bot_delay = Milliseconds(event["bot_delay"].get<int>());
    } else if (type == "timer") {
      host_.scheduler.OnTimer(event["timer"]);
    } else if (type == "engine") {
      host_.engines.OnNews(event);
    } else if (type == "request") {
      Answer(NewScope(event), event, body);
    } else if (type == "open") {
      Scope& scope = NewScope(event);
      scope.connection.emplace(scope.registry, scope, event["game"],
                               [this](const std::string& /*key*/) { return host_.identity; });
    } else if (const auto scope = scopes_.find(event["scope"]); scope != scopes_.end()) {
      if (type == "message") scope->second->connection->Receive(ParseMessage(body));
      if (type == "saved") scope->second->store.OnSaved();
      if (type == "end") scopes_.erase(scope);
    }
  }

  Scope& NewScope(const Json& event) {
    const int number = event["scope"];
    return *(scopes_[number] =
                 std::make_unique<Scope>(host_, number, event.value("stored", Json())));
  }

  void Answer(Scope& scope, const Json& event, absl::string_view body) {
    const absl::StatusOr<GameAnswer> answer = Route(host_, scope, event, body);
    if (!answer.ok()) return scope.Respond(answer.status());
    if (!answer->game) return scope.Respond(answer->body);
    answer->game->outbox().WhenStored([&scope, text = answer->body] { scope.Respond(text); });
  }

  Host host_;
  std::map<int, std::unique_ptr<Scope>> scopes_;
};

}  // namespace

// The effects last until the next call.
extern "C" __attribute__((visibility("default"))) const char* starhop_site(const char* event,
                                                                           const char* body,
                                                                           std::size_t size) {
  static Site site;
  static std::string effects;
  effects = site.Handle(ParseJson(event), {body, size});
  return effects.c_str();
}

}  // namespace starhop::gui
