// A server in this process, and pages that talk to it.
#pragma once

#include <memory>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "gui/server/server.h"
#include "tests/client/mock_support.h"
#include "tests/gui/web_client.h"

namespace starhop::gui {

using testing::HasSubstr;
using testing::Not;

inline constexpr char kAnnsKey[] = "ann-ann-ann-ann-ann-ann";
inline constexpr char kBobsKey[] = "bob-bob-bob-bob-bob-bob";

inline constexpr char kTwoSeats[] = R"({"players": 2})";

// m6n2 wins for A.
inline constexpr char kWinInOne[] = "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";

inline Headers Bearer(const std::string& key) { return {{"Authorization", "Bearer " + key}}; }
inline std::string Text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

// The real engine, which adds a byte to the file `launches` each time that it starts.
client::Command CountedEngine(const std::string& launches);

// Waits, far longer than any machine needs, and throws if `condition` never holds.
void PollUntil(const std::function<bool()>& condition);

// One socket, and all that it has heard.
class Tab {
 public:
  // Throws if the socket is refused.
  Tab(int port, const std::string& game, const Json& hello = Json::object());

  // Waits for the reply.
  Json Ask(const std::string& type, Json fields = Json::object());

  // The code of the reply, or "ok".
  std::string Try(const std::string& type, Json fields = Json::object());
  std::string Play(const std::string& move);
  std::string PlayAny();
  std::string Sit(const std::string& name);  // Returns the secret

  // The first message of this type that fits, and has not been returned before.
  Json Await(const std::string& type, const std::function<bool(Json&)>& fits = nullptr);
  void AwaitState(const std::function<bool(Json&)>& fits);
  void AwaitPly(int ply);
  int AwaitClose();

  Line& line() { return *line_; }

  Json state, you, greeting;  // The state has all the moves
  std::string transcript;

 private:
  void Hear(const std::string& text);

  std::unique_ptr<Line> line_;
  std::vector<Json> unread_;
  int last_id_ = 0;
};

// Any server's routes.
class Visitor {
 public:
  int port = 0;

  Json Get(const std::string& target, const Headers& headers = {}) const;
  Json Post(const std::string& target, const std::string& body, const Headers& headers = {}) const;
  int StatusOf(const std::string& method, const std::string& target, const std::string& body = "",
               const Headers& headers = {}) const;

  // Returns the id, or throws.
  std::string NewGame(const std::string& body, const Headers& headers = {}) const;
};

// A room that has started, with a tab for each person. The first is the host's.
struct Party {
  Party(const Visitor& visitor, const std::string& body, int people);

  Tab& operator[](int seat) { return *tabs[seat]; }
  void Rejoin(int port, int seat);

  // By whoever's turn it is, and heard by all.
  void PlayAny();

  std::string id, host_secret;
  std::vector<std::string> secrets;
  std::vector<std::unique_ptr<Tab>> tabs;
};

// Change `settings`, and then call Start. The built-in engine is the mock unless a test says so.
class Served : public testing::Test, public Visitor {
 protected:
  Served();
  ~Served() override { Stop(); }

  void Start();
  void Stop();
  void PlugIn(const std::string& name, const std::string& habit = "", int good_searches = 0);
  void UseRealEngine();
  Headers Owner() const { return Bearer(server->owner_key()); }
  Json OwnersHello() const { return {{"key", server->owner_key()}}; }
  std::string StorePath() const { return settings.data_folder + "/games.sqlite"; }
  void RunSql(const std::string& sql) const;
  void CopyStore(const std::string& fixture) const;
  void OpenToThePublic() { settings.public_origin = "https://example.org"; }

  Scratch scratch;
  ServerSettings settings;
  std::unique_ptr<Server> server;
  std::thread thread;
};

}  // namespace starhop::gui
