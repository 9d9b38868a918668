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
#include "tests/session/tab.h"

namespace starhop::gui {

inline Headers Bearer(const std::string& key) { return {{"Authorization", "Bearer " + key}}; }
// The real engine, which adds a byte to the file `launches` each time that it starts.
ProcessSetup CountedEngine(const std::string& launches);

// Waits, far longer than any machine needs, and throws if `condition` never holds.
void PollUntil(const std::function<bool()>& condition);

// Any server's routes.
class Visitor : public Host {
 public:
  int port = 0;

  std::unique_ptr<Line> Connect(const std::string& game) const override {
    return Dial(port, "/api/games/" + game + "/socket");
  }
  void Await(const std::function<bool()>& condition) const override { PollUntil(condition); }
  Json NewRoom(const std::string& body, const std::string& key) const override {
    return Post("/api/rooms", body, key.empty() ? Headers() : Bearer(key));
  }

  Json Get(const std::string& target, const Headers& headers = {}) const;
  Json Post(const std::string& target, const std::string& body, const Headers& headers = {}) const;
  int StatusOf(const std::string& method, const std::string& target, const std::string& body = "",
               const Headers& headers = {}) const;

  // Returns the id, or throws.
  std::string NewGame(const std::string& body, const Headers& headers = {}) const;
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
