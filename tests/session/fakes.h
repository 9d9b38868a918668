// A scheduler, a store and engines for a session, with no threads, files or real time.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/movegen.h"
#include "gui/session/model/game_row.h"
#include "gui/session/services.h"

namespace starhop::gui {

class FakeScheduler final : public Scheduler {
 public:
  Instant Now() const override { return now_; }
  std::int64_t UnixMillis() const override { return now_.time_since_epoch() / Milliseconds(1); }
  void Post(const std::stop_token& unless, Task task) override {
    PostAfter({}, unless, std::move(task));
  }
  void PostAfter(Milliseconds delay, const std::stop_token& unless, Task task) override {
    tasks_.emplace(now_ + std::max(delay, Milliseconds(0)), [unless, task = std::move(task)] {
      if (!unless.stop_requested()) task();
    });
  }

  void Advance(Milliseconds time) {
    const Instant end = now_ + time;
    while (!tasks_.empty() && tasks_.begin()->first <= end) RunNext();
    now_ = end;
  }

  void AdvanceUntil(const std::function<bool()>& condition) {
    const Instant end = now_ + std::chrono::hours(1);
    for (Advance({}); !condition(); Advance({})) {
      if (tasks_.empty() || now_ > end) throw std::runtime_error("the awaited event never came");
      RunNext();
    }
  }

 private:
  void RunNext() {
    const auto next = tasks_.extract(tasks_.begin());
    now_ = next.key();
    next.mapped()();
  }

  Instant now_;
  std::multimap<Instant, Task> tasks_;
};

// Games come back through their stored form.
class FakeStore final : public GameStore {
 public:
  void Save(Game game, Done done) override {
    Write([this, game = std::move(game)] { games_[game.id] = game; }, std::move(done));
  }
  void GiveToOwner(const std::string& maker, Done done) override {
    const auto give = [this, maker] {
      for (auto& [id, game] : games_) {
        if (game.maker == maker) game.maker = kOwner;
      }
    };
    Write(give, std::move(done));
  }
  void Remove(const std::string& id, Done done) override {
    Write([this, id] { games_.erase(id); }, std::move(done));
  }
  void RemoveExpired() override {}
  absl::Status health() const override { return health_; }

  absl::StatusOr<Game> Load(const std::string& id) override {
    if (!games_.contains(id)) return absl::NotFoundError("");
    Game game = GameFrom(RowFor(games_[id])).value();
    game.maker = games_[id].maker;
    game.updated = games_[id].updated;
    return game;
  }
  absl::StatusOr<std::int64_t> Count(bool rooms) override {
    return std::ranges::count(games_, rooms, [](const auto& entry) { return entry.second.room; });
  }

  // Writes wait for as long as this is an error.
  void SetHealth(const absl::Status& health) {
    health_ = health;
    for (auto& [change, done] : std::exchange(waiting_, {})) Write(change, done);
  }

 private:
  void Write(Task change, Done done) {
    if (health_.ok()) change();
    done(health_);
    if (!health_.ok()) waiting_.emplace_back(std::move(change), std::move(done));
  }

  std::map<std::string, Game> games_;
  absl::Status health_;
  std::vector<std::pair<Task, Done>> waiting_;
};

// Each takes a second to find the move that gains most. The one named Stuck never answers.
class FakeEngines final : public EngineRunner {
 public:
  static constexpr Milliseconds kThinkingTime{1000};

  explicit FakeEngines(Scheduler& scheduler) : scheduler_(scheduler) {}

  bool Has(absl::string_view engine) const override {
    return engine == kBuiltInEngine || engine == "Stuck";
  }
  absl::Status Check(Player& player, const Rules&, const Allowance&) const override {
    return !player.is_engine() || Has(player.engine)
               ? absl::OkStatus()
               : absl::InvalidArgumentError("there is no such engine");
  }

  void ChooseMove(MoveRequest request) override {
    last_move_request = request;
    scheduler_.Post(request.cancel, request.on_start);
    if (request.player.engine == "Stuck") return;
    Later(request, [request] {
      request.on_progress({{Greediest(request)}});
      request.on_done(RecordedMove{.move = Greediest(request),
                                   .score = ReportedScore{10},
                                   .milliseconds = kThinkingTime.count()});
    });
  }
  void Analyse(AnalysisRequest request) override {
    Later(request, [request] {
      request.on_progress(std::vector<SearchLine>{{{Greediest(request)}, 1}});
      request.on_done(absl::OkStatus());
    });
  }
  void Explain(ExplanationRequest request) override {
    Later(request,
          [request] { request.on_done(Explanation{{request.move.value_or(Greediest(request))}}); });
  }

  void Solve(SolutionRequest request) override {
    Later(request, [request] {
      request.on_progress({{Greediest(request)}});
      request.on_done(absl::OkStatus());
    });
  }

  MoveRequest last_move_request;

 private:
  static Move Greediest(const EngineRequest& request) {
    Position position = request.start;
    for (const Move move : request.moves) position.Play(move);
    return std::ranges::max(LegalMoves(position), {},
                            [&](Move move) { return DistanceGained(position, move); });
  }

  void Later(const EngineRequest& request, Task task) {
    scheduler_.PostAfter(kThinkingTime, request.cancel, std::move(task));
  }

  Scheduler& scheduler_;
};

}  // namespace starhop::gui
