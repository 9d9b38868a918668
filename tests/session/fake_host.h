// A session on fakes alone.
#pragma once

#include <optional>
#include <set>

#include "gui/session/client_connection.h"
#include "tests/session/fakes.h"
#include "tests/session/local_games.h"
#include "tests/session/tab.h"

namespace starhop::gui {

class FakeHost : public testing::Test, public Host {
 public:
  std::unique_ptr<Line> Connect(const std::string& game) const override {
    return std::make_unique<DirectLine>(*registry_, game, lines_);
  }
  void Await(const std::function<bool()>& condition) const override {
    scheduler.AdvanceUntil(condition);
  }
  Json NewRoom(const std::string& body, const std::string& key) const override {
    Game game = ParseNewGame(body, /*room=*/true).value();
    game.adopts_host = key.empty();
    const std::shared_ptr<LiveGame> room = registry_->Create(game, {key}).value();
    return {{"id", room->game().id}, {"host_secret", room->game().host_secret}};
  }

 protected:
  std::string NewGame(const std::string& body) {
    return registry_->Create(Local(body), {}).value()->game().id;
  }

  // Only the store outlasts this.
  void Restart() {
    for (DirectLine* line : lines_) line->connection.reset();
    registry_ = std::make_unique<GameRegistry>(services_);
  }

  mutable FakeScheduler scheduler;
  FakeStore store;
  FakeEngines engines{scheduler};

 private:
  struct DirectLine final : Line, Channel {
    DirectLine(GameRegistry& registry, const std::string& game, std::set<DirectLine*>& open)
        : open_lines(open) {
      connection.emplace(registry, *this, game,
                         [](const std::string& key) { return Identity{key}; });
      open_lines.insert(this);
    }
    ~DirectLine() override { open_lines.erase(this); }

    void Listen(Listener given) override { listener = std::move(given); }
    bool Send(const std::string& text) override {
      if (connection) connection->Receive(ParseMessage(text));
      return connection.has_value();
    }
    std::optional<int> close_code() const override { return closed_with; }

    void Send(SharedText text) override { listener(*text); }
    void Close(int code, absl::string_view) override { closed_with = code; }

    std::set<DirectLine*>& open_lines;
    Listener listener;
    std::optional<int> closed_with;
    std::optional<ClientConnection> connection;
  };

  const SessionLimits limits_{};
  const Services services_{limits_, scheduler, store, engines, NextSecret};
  std::unique_ptr<GameRegistry> registry_ = std::make_unique<GameRegistry>(services_);
  mutable std::set<DirectLine*> lines_;
};

}  // namespace starhop::gui
