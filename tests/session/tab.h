// Pages that talk to a game, whatever hosts it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "gui/session/model/fields.h"
#include "tests/session/line.h"

namespace starhop::gui {

using testing::HasSubstr;
using testing::Not;

inline constexpr char kAnnsKey[] = "ann-ann-ann-ann-ann-ann";
inline constexpr char kBobsKey[] = "bob-bob-bob-bob-bob-bob";

inline constexpr char kTwoSeats[] = R"({"players": 2})";

// m6n2 wins for A.
inline constexpr char kWinInOne[] = "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";

inline std::string Text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

class Host {
 public:
  virtual ~Host() = default;

  // Null if it is refused.
  virtual std::unique_ptr<Line> Connect(const std::string& game) const = 0;

  // Throws if `condition` never holds.
  virtual void Await(const std::function<bool()>& condition) const = 0;

  // Its `id` and `host_secret`.
  virtual Json NewRoom(const std::string& body, const std::string& key) const = 0;
};

// One socket, and all that it has heard.
class Tab {
 public:
  // Throws if the socket is refused.
  Tab(const Host& host, const std::string& game, const Json& hello = Json::object());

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
  void OnMessage(const std::string& text);

  const Host& host_;
  std::unique_ptr<Line> line_;
  std::vector<Json> unread_;
  int last_id_ = 0;
};

// A room that has started, with a tab for each person. The first is the host's.
struct Party {
  Party(const Host& room_host, const std::string& body, int people);

  Tab& operator[](int seat) { return *tabs[seat]; }
  void Rejoin(int seat);

  // By whoever's turn it is, and heard by all.
  void PlayAny();

  const Host& host;
  std::string id, host_secret;
  std::vector<std::string> secrets;
  std::vector<std::unique_ptr<Tab>> tabs;
};

}  // namespace starhop::gui
