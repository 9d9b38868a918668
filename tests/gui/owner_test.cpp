// Who counts as the owner, and what each key reaches.
#include <filesystem>

#include <absl/strings/strip.h>
#include <sys/fsuid.h>
#include <unistd.h>

#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

class Keys : public Served {
 protected:
  std::string LoginPath() const {
    return std::string(absl::StripPrefix(server->login_url(), server->url()));
  }
  std::string LogIn(const std::string& path, const Headers& headers = {}) const {
    return Fetch(port, "GET", path, "", headers).headers["Location"];
  }
  static int ModeOf(const std::string& path) {
    return static_cast<int>(std::filesystem::status(path).permissions());
  }
};

class OpenOrNot : public Served, public testing::WithParamInterface<bool> {};

TEST_P(OpenOrNot, OnlyTheKeyProvesTheOwner) {
  if (GetParam()) OpenToThePublic();
  Start();
  const std::string owners = NewGame(kTwoSeats, Owner());
  const std::string anns = NewGame(kTwoSeats, Bearer(kAnnsKey));
  const std::string room = Text(Post("/api/rooms", kTwoSeats, Owner())["id"]);
  for (const auto& [key, id] :
       {std::pair(kAnnsKey, owners), {kBobsKey, anns}, {"", owners}, {"", anns}}) {
    EXPECT_EQ(Get("/api/setup", Bearer(key))["owner"], false);
    EXPECT_EQ(StatusOf("GET", "/api/games/" + id, "", Bearer(key)), 404);
    EXPECT_EQ(StatusOf("GET", "/api/games/" + id + "/pgn", "", Bearer(key)), 404);
    EXPECT_EQ(StatusOf("DELETE", "/api/games/" + id, "", Bearer(key)), 404);
    EXPECT_EQ(StatusOf("DELETE", "/api/games/" + room, "", Bearer(key)), 403);
    Tab tab(*this, id, {{"key", key}});
    EXPECT_EQ(tab.AwaitClose(), 4404);
    EXPECT_THAT(tab.transcript, Not(HasSubstr("fen")));
  }
  EXPECT_EQ(StatusOf("GET", "/api/games", "", Bearer("owner")), 400);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats), 200);
  EXPECT_EQ(Get("/api/games")["games"].size(), 0);
  EXPECT_EQ(Get("/api/games", Bearer(kAnnsKey))["games"].size(), 1);
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 2);
  EXPECT_EQ(Tab(*this, anns, {{"key", kAnnsKey}}).Play("c1e5"), "ok");
  EXPECT_EQ(Tab(*this, owners, OwnersHello()).Play("c1e5"), "ok");
}

INSTANTIATE_TEST_SUITE_P(Keys, OpenOrNot, testing::Bool());

TEST_F(Keys, AGameMadeWithNoKeyIsReachedByItsIdAlone) {
  Start();
  const std::string id = Text(Post("/api/import", "1. c1-e5")["id"]);
  EXPECT_EQ(Tab(*this, id).Play("n1m5"), "ok");
  EXPECT_EQ(Get("/api/games")["games"].size() + Get("/api/games", Owner())["games"].size(), 0);
  EXPECT_EQ(StatusOf("DELETE", "/api/games/" + id), 200);
  Stop();
  OpenToThePublic();
  Start();
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats), 403);
  EXPECT_EQ(StatusOf("POST", "/api/import", "1. c1-e5"), 403);
}

TEST_F(Keys, LeaveAuthorizationToAProxy) {
  OpenToThePublic();
  Start();
  for (const char* proxys : {"Basic YW5uOnNlY3JldA==", "Bearer a.proxys.token"}) {
    Headers headers = {{"Authorization", proxys}};
    EXPECT_EQ(StatusOf("GET", "/", "", headers), 200);
    EXPECT_NE(Dial(port, "/api/games/any/socket", headers), nullptr);
    headers["Starhop-Key"] = server->owner_key();
    EXPECT_EQ(Get("/api/setup", headers)["owner"], true);
  }
  Json room = Post("/api/rooms", kTwoSeats, {{"Authorization", "Basic YW5uOnNlY3JldA=="}});
  Tab first(*this, Text(room["id"]));
  first.Sit("Ann");
  EXPECT_EQ(first.you["host"], true);
}

TEST_F(Keys, TheOwnerClaimsWhatTheBrowserMadeAsAVisitor) {
  Start();
  const std::string stored = NewGame(kTwoSeats, Bearer(kAnnsKey));
  NewGame(kTwoSeats, Bearer(kBobsKey));
  Stop();
  Start();
  const std::string live = NewGame(kTwoSeats, Bearer(kAnnsKey));
  const std::string anns = Json{{"key", kAnnsKey}}.dump();
  EXPECT_EQ(StatusOf("POST", "/api/claim", anns, Bearer(kBobsKey)), 403);
  EXPECT_EQ(StatusOf("POST", "/api/claim", R"({"key": ""})", Owner()), 400);
  EXPECT_EQ(StatusOf("POST", "/api/claim", anns, Owner()), 200);
  for (const std::string& id : {stored, live}) {
    EXPECT_EQ(Tab(*this, id, OwnersHello()).PlayAny(), "ok");
    EXPECT_EQ(StatusOf("GET", "/api/games/" + id, "", Bearer(kAnnsKey)), 404);
  }
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 2);
  EXPECT_EQ(Get("/api/games", Bearer(kBobsKey))["games"].size(), 1);
}

TEST_F(Keys, TheLoginLinkWorksOnceAndNotThroughAProxy) {
  OpenToThePublic();
  Start();
  EXPECT_EQ(LogIn(std::string("/login/") + kAnnsKey), "/");
  EXPECT_EQ(LogIn(LoginPath(), {{"X-Forwarded-For", "192.0.2.1"}}), "/");
  EXPECT_EQ(LogIn(LoginPath()), "/#owner=" + server->owner_key());
  EXPECT_EQ(LogIn(LoginPath()), "/");
}

TEST_F(Keys, TheLoginLinkIsOfNoUseToAnotherAccount) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can open a socket as another account";
  Start();
  constexpr uid_t kNobody = 65534;
  setfsuid(kNobody);
  const std::string theirs = LogIn(LoginPath());
  setfsuid(0);
  EXPECT_EQ(theirs, "/");
  EXPECT_EQ(LogIn(LoginPath()), "/#owner=" + server->owner_key());
}

TEST_F(Keys, TheDataIsClosedToOtherAccountsAndHasTheKeyForScripts) {
  CopyStore("games-v1.sqlite");
  const std::string key_file = scratch.Write("data/owner.key", "stale");
  for (const std::string& path : {settings.data_folder, StorePath(), key_file}) {
    std::filesystem::permissions(path, std::filesystem::perms::all);
  }
  Start();
  EXPECT_EQ(Contents(key_file), server->owner_key() + "\n");
  EXPECT_EQ(ModeOf(settings.data_folder), 0700);
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(settings.data_folder)) {
    EXPECT_EQ(ModeOf(entry.path()) & 077, 0) << entry.path();
    ++files;
  }
  EXPECT_EQ(files, 4);
}

TEST_F(Keys, AFolderWithOtherUsesKeepsItsMode) {
  settings.data_folder = scratch.Path("");
  scratch.Write("notes.txt", "");
  std::filesystem::permissions(settings.data_folder, std::filesystem::perms(0755));
  Start();
  EXPECT_EQ(ModeOf(settings.data_folder), 0755);
  EXPECT_EQ(ModeOf(StorePath()), 0600);
}

TEST_F(Keys, ALeakedKeyIsReplacedAsTheManualSays) {
  Start();
  const Headers old = Owner();
  NewGame(kTwoSeats, old);
  Stop();
  RunSql("UPDATE server SET owner_key = hex(randomblob(16))");
  Start();
  EXPECT_EQ(Get("/api/games", old)["games"].size(), 0);
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 1);
  EXPECT_EQ(Contents(scratch.Path("data/owner.key")), server->owner_key() + "\n");
}

}  // namespace
}  // namespace starhop::gui
