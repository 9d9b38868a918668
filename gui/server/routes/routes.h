// The routes of docs/routes.md.
#pragma once

#include <string>
#include <vector>

#include "gui/server/routes/access_control.h"
#include "gui/server/routes/page.h"
#include "gui/server/routes/socket_handler.h"

namespace starhop::gui {

class Routes final : public Site {
 public:
  // Links to rooms start with `share_base`. `ticket` is good for one visit to /login/TICKET.
  Routes(const ServerServices& services, AccessControl access, PageFiles page,
         std::string share_base, std::string ticket);

  void Answer(const HttpRequest& request, Responder respond) override;
  std::optional<HttpResponse> RefuseSocket(const HttpRequest& request) override;
  std::unique_ptr<SocketListener> Listen(const HttpRequest& request, Channel& socket) override;

 private:
  struct Call {
    const HttpRequest& request;
    const Responder& respond;
    Identity identity;
    std::string id;  // What the route's * matched
  };

  // Each responds, now or once the disk has caught up, or else returns why not.
  absl::Status Route(const HttpRequest& request, const Responder& respond);
  absl::Status LogIn(const Call& call);
  absl::Status ClaimGames(const Call& call);
  absl::Status GetSetup(const Call& call);
  absl::Status DescribePosition(const Call& call);
  absl::Status ListGames(const Call& call);
  absl::Status NewLocalGame(const Call& call);
  absl::Status ImportGame(const Call& call);
  absl::Status CopyGame(const Call& call);
  absl::Status ListRooms(const Call& call);
  absl::Status NewRoom(const Call& call);
  absl::Status GetGame(const Call& call);
  absl::Status GetRoom(const Call& call);
  absl::Status GetPgn(const Call& call);
  absl::Status DeleteGame(const Call& call);

  absl::Status Admit(const HttpRequest& request);
  absl::Status CheckMayMakeLocalGame(const Identity& identity) const;

  const ServerServices& services_;
  const AccessControl access_;
  const Page page_;
  const std::string share_base_;
  std::string ticket_;  // Empty once it is used
  RateByAddress requests_;
  SocketCounts sockets_;
  GameRegistry registry_;
};

}  // namespace starhop::gui
