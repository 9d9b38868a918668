#include "tests/gui/harness.h"

#include <filesystem>
#include <stdexcept>

#include "gui/server/store/database.h"

namespace starhop::gui {

client::Command CountedEngine(const std::string& launches) {
  return {"sh", {"-c", R"(echo >>"$0"; exec "$1")", launches, STARHOP_ENGINE}};
}

void PollUntil(const std::function<bool()>& condition) {
  const Instant deadline = Now() + std::chrono::minutes(1);
  while (!condition()) {
    if (Now() > deadline) throw std::runtime_error("the awaited event never came");
    PollLines(Milliseconds(5));
  }
}

Tab::Tab(int port, const std::string& game, const Json& hello)
    : line_(Dial(port, "/api/games/" + game + "/socket")) {
  if (line_ == nullptr) throw std::runtime_error("the socket is refused");
  line_->Listen([this](const std::string& text) { Hear(text); });
  greeting = Ask("hello", hello);
}

void Tab::Hear(const std::string& text) {
  transcript += text;
  Json message = Json::parse(text);
  if (message["type"] == "you") you = message;
  if (message["type"] != "state") return unread_.push_back(std::move(message));
  const int kept = message["moves_from"];
  ASSERT_LE(kept, state["moves"].size()) << "the state leaves a gap in the moves";
  for (int ply = kept; ply-- > 0;) {
    message["moves"].insert(message["moves"].begin(), state["moves"][ply]);
  }
  ASSERT_EQ(message["ply"], message["moves"].size());
  state = std::move(message);
}

Json Tab::Ask(const std::string& type, Json fields) {
  fields["type"] = type;
  fields["id"] = ++last_id_;
  line_->Send(fields.dump());
  return Await("reply", [this](Json& reply) { return reply["id"] == last_id_; });
}

std::string Tab::Try(const std::string& type, Json fields) {
  Json reply = Ask(type, std::move(fields));
  return reply["ok"] == true ? "ok" : Text(reply["code"]);
}

std::string Tab::Play(const std::string& move) {
  return Try("move", {{"serial", state["serial"]}, {"move", move}});
}

std::string Tab::PlayAny() { return Play(Text(state["steps"].back())); }

std::string Tab::Sit(const std::string& name) {
  return Text(Ask("sit", {{"name", name}})["secret"]);
}

Json Tab::Await(const std::string& type, const std::function<bool(Json&)>& fits) {
  std::size_t at = 0;
  PollUntil([&] {
    while (at < unread_.size() && !(unread_[at]["type"] == type && (!fits || fits(unread_[at])))) {
      ++at;
    }
    return at < unread_.size();
  });
  return std::exchange(unread_[at], {});
}

void Tab::AwaitState(const std::function<bool(Json&)>& fits) {
  PollUntil([&] { return fits(state); });
}

void Tab::AwaitPly(int ply) {
  AwaitState([=](Json& now) { return now["ply"] == ply; });
}

int Tab::AwaitClose() {
  PollUntil([this] { return line_->close_code().has_value(); });
  return *line_->close_code();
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

Party::Party(const Visitor& visitor, const std::string& body, int people) {
  Json made = visitor.Post("/api/rooms", body);
  id = Text(made["id"]);
  host_secret = Text(made["host_secret"]);
  for (int seat = 0; seat < people; ++seat) {
    tabs.push_back(std::make_unique<Tab>(visitor.port, id,
                                         Json{{"host_secret", seat == 0 ? host_secret : ""}}));
    secrets.push_back(tabs.back()->Sit("Guest " + std::to_string(seat)));
  }
  EXPECT_EQ(tabs[0]->Try("start"), "ok");
  for (auto& tab : tabs) tab->AwaitState([](Json& state) { return state["phase"] != "lobby"; });
}

void Party::Rejoin(int port, int seat) {
  tabs[seat] = std::make_unique<Tab>(port, id, Json{{"secret", secrets[seat]}});
}

void Party::PlayAny() {
  const int ply = tabs[0]->state["ply"];
  EXPECT_EQ(tabs[tabs[0]->state["turn"]]->PlayAny(), "ok");
  for (auto& tab : tabs) tab->AwaitState([=](Json& state) { return state["ply"] > ply; });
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
