#include "gui/server/routes/routes.h"

#include <absl/strings/match.h>
#include <absl/strings/strip.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "gui/server/routes/responses.h"

namespace starhop::gui {
namespace {

// Without the slash that chat programs add to a link.
absl::string_view PathOf(const HttpRequest& request) {
  const auto path = absl::string_view(request.target).substr(0, request.target.find('?'));
  const std::size_t last = path.find_last_not_of('/');
  return last == path.npos ? path : path.substr(0, last + 1);
}

// What the pattern's * stands for, which is one segment. None if the path does not fit.
std::optional<std::string> Match(absl::string_view pattern, absl::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == pattern.npos) return path == pattern ? std::optional<std::string>("") : std::nullopt;
  const bool fits = absl::ConsumePrefix(&path, pattern.substr(0, star)) &&
                    absl::ConsumeSuffix(&path, pattern.substr(star + 1)) && !path.empty() &&
                    !absl::StrContains(path, '/');
  return fits ? std::optional(std::string(path)) : std::nullopt;
}

std::optional<std::string> SocketsGame(const HttpRequest& request) {
  std::optional<std::string> id = Match("/api/games/*/socket", PathOf(request));
  return id ? id : Match("/api/rooms/*/socket", PathOf(request));
}

absl::Status NothingAt(absl::string_view path) {
  return absl::NotFoundError(absl::StrCat("there is nothing at ", Quoted(path)));
}

HttpResponse WrongMethod(const HttpRequest& request, const std::string& allowed) {
  HttpResponse response =
      Refusal(Invalid(Quoted(request.method), " is not allowed here; expected ", allowed));
  response.status = 405;
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace

Routes::Routes(const ServerServices& services, AccessControl access, PageFiles page,
               std::string share_base, std::string ticket)
    : services_(services),
      access_(std::move(access)),
      page_(std::move(page)),
      share_base_(std::move(share_base)),
      ticket_(std::move(ticket)),
      requests_(services.limits.requests),
      registry_(services.session) {}

void Routes::Answer(const HttpRequest& request, Responder respond) {
  if (const absl::Status status = Route(request, respond); !status.ok()) respond(Refusal(status));
}

std::optional<HttpResponse> Routes::RefuseSocket(const HttpRequest& request) {
  if (const absl::Status status = Admit(request); !status.ok()) return Refusal(status);
  if (!SocketsGame(request)) return Refusal(NothingAt(PathOf(request)));
  const auto count = sockets_.find(access_.AddressOf(request));
  if (access_.open && count != sockets_.end() &&
      count->second >= services_.limits.connections_an_address) {
    return Refusal(absl::ResourceExhaustedError("your address has too many connections"));
  }
  return std::nullopt;
}

std::unique_ptr<SocketListener> Routes::Listen(const HttpRequest& request, Channel& socket) {
  return std::make_unique<SocketHandler>(
      SocketHandler::Context{services_, access_, registry_, sockets_}, socket,
      access_.AddressOf(request), *SocketsGame(request));
}

// A bad key is no fault yet: a proxy may put a token of its own on the page's files and sockets.
absl::Status Routes::Admit(const HttpRequest& request) {
  STARHOP_RETURN_IF_ERROR(access_.Check(request));
  const std::string address = access_.AddressOf(request);
  const absl::StatusOr<Identity> identity = access_.Identify(address, KeyIn(request));
  if ((identity.ok() && !identity->is_rate_limited) || requests_.Admits(address, Clock::now())) {
    return absl::OkStatus();
  }
  return absl::ResourceExhaustedError(absl::StrCat(
      "too many requests; the limit is ", services_.limits.requests.per_second, " a second"));
}

absl::Status Routes::Route(const HttpRequest& request, const Responder& respond) {
  static constexpr struct {
    const char* method;
    const char* pattern;
    absl::Status (Routes::*handle)(const Call&);
  } kRoutes[] = {
      {"GET", "/login/*", &Routes::LogIn},
      {"POST", "/api/claim", &Routes::ClaimGames},
      {"GET", "/api/setup", &Routes::GetSetup},
      {"POST", "/api/position", &Routes::DescribePosition},
      {"GET", "/api/games", &Routes::ListGames},
      {"POST", "/api/games", &Routes::NewLocalGame},
      {"POST", "/api/import", &Routes::ImportGame},
      {"GET", "/api/games/*", &Routes::GetGame},
      {"DELETE", "/api/games/*", &Routes::DeleteGame},
      {"GET", "/api/games/*/pgn", &Routes::GetPgn},
      {"POST", "/api/games/*/copy", &Routes::CopyGame},
      {"GET", "/api/joined", &Routes::ListRooms},
      {"POST", "/api/rooms", &Routes::NewRoom},
      {"GET", "/api/rooms/*", &Routes::GetRoom},
  };
  STARHOP_RETURN_IF_ERROR(Admit(request));
  const absl::string_view path = PathOf(request);
  if (const std::optional<HttpResponse> file = page_.Serve(request, path)) {
    respond(request.method == "GET" ? *file : WrongMethod(request, "GET"));
    return absl::OkStatus();
  }
  std::string allowed;
  for (const auto& route : kRoutes) {
    const std::optional<std::string> id = Match(route.pattern, path);
    if (!id) continue;
    if (request.method == route.method) {
      const absl::StatusOr<Identity> identity =
          access_.Identify(access_.AddressOf(request), KeyIn(request));
      STARHOP_RETURN_IF_ERROR(identity.status());
      return (this->*route.handle)({request, respond, *identity, *id});
    }
    absl::StrAppend(&allowed, allowed.empty() ? "" : ", ", route.method);
  }
  if (SocketsGame(request)) {
    return Invalid("this address is for a WebSocket; a proxy must pass Upgrade on");
  }
  if (allowed.empty()) return NothingAt(path);
  respond(WrongMethod(request, allowed));
  return absl::OkStatus();
}

}  // namespace starhop::gui
