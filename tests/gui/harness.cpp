#include "tests/gui/harness.h"

#include <filesystem>
#include <stdexcept>

#include "gui/server/store/database.h"

namespace starhop::gui {

ProcessSetup CountedEngine(const std::string& launches) {
  return {"sh", {"-c", R"(echo >>"$0"; exec "$1")", launches, STARHOP_ENGINE}};
}

void PollUntil(const std::function<bool()>& condition) {
  const Instant deadline = Clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (Clock::now() > deadline) throw std::runtime_error("the awaited event never came");
    PollLines(Milliseconds(5));
  }
}

Json Visitor::Get(const std::string& target, const Headers& headers) const {
  return Json::parse(Fetch(port, "GET", target, "", headers).body);
}

Json Visitor::Post(const std::string& target, const std::string& body,
                   const Headers& headers) const {
  return Json::parse(Fetch(port, "POST", target, body, headers).body);
}

int Visitor::StatusOf(const std::string& method, const std::string& target, const std::string& body,
                      const Headers& headers) const {
  return Fetch(port, method, target, body, headers).status;
}

std::string Visitor::NewGame(const std::string& body, const Headers& headers) const {
  Json made = Post("/api/games", body, headers);
  if (made.contains("error")) throw std::runtime_error(Text(made["error"]));
  return Text(made["id"]);
}

Served::Served() {
  settings.port = 0;
  settings.data_folder = scratch.Path("data");
  settings.page = {"html", "js", "css", "svg", "html.gz", "js.gz", "css.gz", "svg.gz"};
  settings.limits.bot_delay = Milliseconds(0);
  settings.limits.messages = settings.limits.requests = {1e6, 1e6};
  settings.limits.request_wait = settings.limits.silence = std::chrono::minutes(5);
  PlugIn(kBuiltInEngine);
}

void Served::Start() {
  absl::StatusOr<std::unique_ptr<Server>> started = Server::Start(settings);
  if (!started.ok()) throw std::runtime_error(std::string(started.status().message()));
  server = *std::move(started);
  port = server->port();
  thread = std::thread([this] { server->Run(); });
}

void Served::Stop() {
  if (server == nullptr) return;
  server->Stop();
  thread.join();
  server.reset();
}

void Served::PlugIn(const std::string& name, const std::string& habit, int good_searches) {
  settings.engines.push_back({name, MockSetup(habit, good_searches).command});
}

void Served::RunSql(const std::string& sql) const {
  std::filesystem::create_directories(settings.data_folder);
  Database database;
  ASSERT_EQ(database.Open(StorePath()), absl::OkStatus());
  ASSERT_EQ(database.Script(sql), absl::OkStatus());
}

void Served::CopyStore(const std::string& fixture) const {
  std::filesystem::create_directories(settings.data_folder);
  std::filesystem::copy_file(STARHOP_TEST_DATA "/" + fixture, StorePath());
}

void Served::UseRealEngine() { settings.engines[0].command = {STARHOP_ENGINE}; }

}  // namespace starhop::gui
