#include "tests/session/tab.h"

#include <stdexcept>

namespace starhop::gui {

Tab::Tab(const Host& host, const std::string& game, const Json& hello)
    : host_(host), line_(host.Connect(game)) {
  if (line_ == nullptr) throw std::runtime_error("the socket is refused");
  line_->Listen([this](const std::string& text) { OnMessage(text); });
  greeting = Ask("hello", hello);
}

void Tab::OnMessage(const std::string& text) {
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
  host_.Await([&] {
    while (at < unread_.size() && !(unread_[at]["type"] == type && (!fits || fits(unread_[at])))) {
      ++at;
    }
    return at < unread_.size();
  });
  return std::exchange(unread_[at], {});
}

void Tab::AwaitState(const std::function<bool(Json&)>& fits) {
  host_.Await([&] { return fits(state); });
}

void Tab::AwaitPly(int ply) {
  AwaitState([=](Json& now) { return now["ply"] == ply; });
}

int Tab::AwaitClose() {
  host_.Await([this] { return line_->close_code().has_value(); });
  return *line_->close_code();
}

Party::Party(const Host& room_host, const std::string& body, int people) : host(room_host) {
  Json made = host.NewRoom(body, "");
  id = Text(made["id"]);
  host_secret = Text(made["host_secret"]);
  for (int seat = 0; seat < people; ++seat) {
    tabs.push_back(
        std::make_unique<Tab>(host, id, Json{{"host_secret", seat == 0 ? host_secret : ""}}));
    secrets.push_back(tabs.back()->Sit("Guest " + std::to_string(seat)));
  }
  EXPECT_EQ(tabs[0]->Try("start"), "ok");
  for (auto& tab : tabs) tab->AwaitState([](Json& state) { return state["phase"] != "lobby"; });
}

void Party::Rejoin(int seat) {
  tabs[seat] = std::make_unique<Tab>(host, id, Json{{"secret", secrets[seat]}});
}

void Party::PlayAny() {
  const int ply = tabs[0]->state["ply"];
  EXPECT_EQ(tabs[tabs[0]->state["turn"]]->PlayAny(), "ok");
  for (auto& tab : tabs) tab->AwaitState([=](Json& state) { return state["ply"] > ply; });
}

}  // namespace starhop::gui
