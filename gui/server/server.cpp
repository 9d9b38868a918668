#include "gui/server/server.h"

#include <absl/strings/ascii.h>

#include "base/text.h"
#include "gui/server/engines/process_runner.h"
#include "gui/server/net/http_server.h"
#include "gui/server/routes/routes.h"
#include "gui/server/store/new_secret.h"
#include "platform/network.h"

namespace starhop::gui {

// Each may use those before it for as long as it lives.
struct Server::Parts {
  ServerSettings settings;
  std::string ticket = NewSecret();
  Loop loop;
  std::unique_ptr<SqliteStore> store;
  std::optional<Catalog> catalog;
  std::optional<ProcessRunner> engines;
  std::optional<Services> session;
  std::optional<ServerServices> services;
  std::optional<Routes> routes;
  std::unique_ptr<HttpServer> http;

  absl::Status Bind() {
    auto bound =
        HttpServer::Bind(loop, settings.host, settings.port.value_or(kUsualPort), settings.limits);
    if (absl::IsAlreadyExists(bound.status()) && !settings.port) {
      bound = HttpServer::Bind(loop, settings.host, 0, settings.limits);
    }
    STARHOP_RETURN_IF_ERROR(bound.status());
    http = *std::move(bound);
    return absl::OkStatus();
  }

  bool listens_everywhere() const {
    return http->address() == "0.0.0.0" || http->address() == "::";
  }
};

absl::StatusOr<std::unique_ptr<Server>> Server::Start(ServerSettings settings) {
  std::unique_ptr<Server> server(new Server(std::make_unique<Parts>()));
  Parts& parts = *server->parts_;
  parts.settings = std::move(settings);
  const ServerLimits& limits = parts.settings.limits;

  absl::StatusOr<Catalog> catalog = Catalog::Probe(parts.settings.engines);
  STARHOP_RETURN_IF_ERROR(catalog.status());
  absl::StatusOr<std::unique_ptr<SqliteStore>> store =
      SqliteStore::Open(parts.settings.data_folder, limits.lifetimes);
  STARHOP_RETURN_IF_ERROR(store.status());
  STARHOP_RETURN_IF_ERROR(parts.Bind());
  parts.store = *std::move(store);
  parts.catalog = *std::move(catalog);
  parts.engines.emplace(parts.loop, *parts.catalog, limits);
  parts.session.emplace(Services{limits, parts.loop, *parts.store, *parts.engines, NewSecret});
  parts.services.emplace(ServerServices{*parts.session, limits, *parts.catalog, *parts.store});

  AccessControl access{
      server->is_open(), parts.settings.public_origin, {}, parts.store->owner_key()};
  if (!IsLoopback(parts.http->address())) access.names = MachineNames();
  access.names.push_back(absl::AsciiStrToLower(parts.settings.host));
  parts.routes.emplace(*parts.services, std::move(access), parts.settings.page,
                       server->share_base(), parts.ticket);
  parts.http->Serve(*parts.routes);
  return server;
}

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Server::~Server() = default;

void Server::Run() { parts_->loop.Run(); }
void Server::Stop() { parts_->loop.Stop(); }

int Server::port() const { return parts_->http->port(); }

std::string Server::url() const {
  return HttpUrl(parts_->listens_everywhere() ? "127.0.0.1" : parts_->http->address(), port());
}

std::string Server::share_base() const {
  if (!parts_->settings.public_origin.empty()) return parts_->settings.public_origin;
  const auto address = parts_->listens_everywhere() ? HomeNetworkAddress() : std::nullopt;
  return address ? HttpUrl(*address, port()) : url();
}

std::string Server::login_url() const { return url() + "/login/" + parts_->ticket; }

bool Server::is_open() const {
  return !parts_->settings.public_origin.empty() || !IsLoopback(parts_->http->address());
}

const std::string& Server::owner_key() const { return parts_->store->owner_key(); }

}  // namespace starhop::gui
