#include "gui/server/program.h"

#include <algorithm>
#include <iostream>

#include <absl/strings/str_cat.h>

#include "gui/server/flags.h"
#include "platform/desktop.h"
#include "platform/interrupt.h"
#include "platform/process.h"

namespace starhop::gui {
namespace {

// Connections must leave descriptors for the database and the engines.
void FitToFileLimit(ServerLimits& limits, int engines) {
  const int processes = engines * limits.engine_processes;
  const int spare = std::max(RaiseFileLimit() - 64 - 16 * processes, 16);
  if (spare >= limits.connections) return;
  std::cerr << "The limit on open files allows only " << spare << " connections.\n";
  limits.connections = spare;
}

int Serve(ServerSettings settings, bool opens_browser) {
  const std::stop_source interrupts = CatchInterrupts();
  FitToFileLimit(settings.limits, static_cast<int>(settings.engines.size()));
  const bool has_proxy = !settings.public_origin.empty();
  const absl::StatusOr<std::unique_ptr<Server>> started = Server::Start(std::move(settings));
  if (!started.ok()) {
    std::cerr << "starhop-gui: " << started.status().message() << "\n";
    return 1;
  }
  Server& server = **started;
  const std::stop_callback stop(interrupts.get_token(), [&server] { server.Stop(); });
  std::cout << server.url() << '\n' << std::flush;
  if (server.is_open()) std::cerr << "Friends reach this server at " << server.share_base() << "\n";
  std::cerr << absl::StrCat("Your own games are at ",
                            has_proxy ? server.share_base() : server.url(),
                            "/#owner=", server.owner_key(), " (keep that link to yourself)\n");
  if (opens_browser && !OpenInBrowser(server.login_url())) {
    std::cerr << "No browser could be started; open that link yourself.\n";
  }
  server.Run();
  return 0;
}

}  // namespace

int RunProgram(int argc, const char* const* argv, PageFiles page) {
  absl::StatusOr<Invocation> invocation = ParseFlags(argc, argv);
  if (!invocation.ok()) {
    std::cerr << "starhop-gui: " << invocation.status().message() << "\nTry starhop-gui --help.\n";
    return 2;
  }
  if (!invocation->answer.empty()) {
    std::cout << invocation->answer;
    return 0;
  }
  invocation->settings.page = std::move(page);
  return Serve(std::move(invocation->settings), invocation->opens_browser);
}

}  // namespace starhop::gui
