// The order in which engine jobs run.
#include <future>

#include "gui/server/engines/engine_pool.h"
#include "gui/server/net/loop.h"
#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

using Kind = EngineJob::Kind;

constexpr Milliseconds kStudyWait{5000};

EngineJob JobOf(Kind kind) { return {.usage = std::make_shared<EngineUsage>(), .kind = kind}; }

TEST(JobQueue, ABotsMoveGoesBeforeStudiesThatCameFirst) {
  JobQueue queue(1, kStudyWait);
  EngineJob bot = JobOf(Kind::kBotMove);
  bot.usage->used = std::chrono::hours(1);
  for (const EngineJob& job : {JobOf(Kind::kExplanation), JobOf(Kind::kAnalysis), bot})
    queue.Add(job);
  for (const Kind kind : {Kind::kBotMove, Kind::kExplanation, Kind::kAnalysis}) {
    const EngineJob job = queue.Take({}).value();
    EXPECT_EQ(job.kind, kind);
    queue.Finish(job, {});
  }
}

TEST(JobQueue, ExplanationsLeaveASlotForBots) {
  JobQueue queue(3, kStudyWait);
  for (int i = 0; i < 5; ++i) queue.Add(JobOf(Kind::kExplanation));
  const EngineJob first = queue.Take({}).value();
  EXPECT_TRUE(queue.Take({}));
  EXPECT_FALSE(queue.Take({}));
  EXPECT_FALSE(queue.IsShortOfSlots());
  queue.Add(JobOf(Kind::kBotMove));
  EXPECT_EQ(queue.Take({}).value().kind, Kind::kBotMove);
  queue.Finish(first, {});
  EXPECT_TRUE(queue.Take({}));
}

TEST(JobQueue, BotsThatNeverStopLetOneStudyThroughNowAndThen) {
  JobQueue queue(1, kStudyWait);
  for (int i = 0; i < 20; ++i) {
    for (const Kind kind : {Kind::kExplanation, Kind::kBotMove}) queue.Add(JobOf(kind));
  }
  std::string order;
  for (int second = 0; second < 13; ++second) {
    const EngineJob job = queue.Take(Instant(std::chrono::seconds(second))).value();
    order += job.is_study() ? 's' : 'b';
    queue.Finish(job, std::chrono::seconds(1));
  }
  EXPECT_EQ(order, "bbbbbsbbbbbsb");
}

TEST(EnginePool, ServesTheGameThatHasHadLeast) {
  Loop loop;
  const Catalog catalog = Catalog::Probe({{kBuiltInEngine, MockSetup().command}}).value();
  std::promise<void> all_submitted;
  std::string order;
  EnginePool pool(loop, catalog, {.engine_processes = 1});
  const auto greedy = std::make_shared<EngineUsage>();
  const std::string jobs = "gggmn";
  std::size_t done = 0;
  for (const char name : jobs) {
    pool.Submit({.usage = name == 'g' ? greedy : std::make_shared<EngineUsage>(),
                 .work =
                     [&, name](client::Engine&, const std::stop_token&) {
                       if (order.empty()) all_submitted.get_future().wait();
                       order += name;
                       return absl::OkStatus();
                     },
                 .done =
                     [&](const absl::Status&) {
                       if (++done == jobs.size()) loop.Stop();
                     }});
  }
  EXPECT_TRUE(pool.OthersWait());
  all_submitted.set_value();
  loop.Run();
  EXPECT_EQ(order, "gmngg");
}

using Studies = Served;

TEST_F(Studies, AReviewIsTheSameAmongBotsAndDroppedQuestions) {
  const std::string launches = scratch.Path("launches");
  settings.engines[0].command = CountedEngine(launches);
  settings.limits.engine_processes = 1;
  settings.limits.study_wait = Milliseconds(0);
  Start();
  const auto review = [&] {
    Tab tab(*this, Text(Post("/api/import", "1. d1-e5 n1-m5")["id"]));
    EXPECT_EQ(tab.Try("review"), "ok");
    const Json first = tab.Await("review", [](Json& part) { return part["done"] == 1; });
    return Json{first, tab.Await("review", [](Json& part) { return part["done"] == 2; })};
  };
  const Json alone = review();
  EXPECT_EQ(alone[1]["seats"].size(), 2);

  Json body = {{"rules", {{"Marbles", 15}, {"RoundLimit", 10}}}};
  body["seats"] = std::vector<Json>(3, {{"kind", "engine"}, {"level", 3}});
  const Tab bots(*this, NewGame(body.dump()));
  Tab restless(*this, NewGame(R"({"players": 6})"));
  for (int i = 0; i < 5; ++i) {
    restless.line().Send(R"({"type": "teach"})");
    EXPECT_EQ(restless.Try("ping"), "ok");
  }
  EXPECT_EQ(review(), alone);
  EXPECT_EQ(Contents(launches).size(), 2);
}

// The stand-in for Starhop is the mock, which hears of an `explain` only once `stop` comes.
TEST_F(Studies, ThatNeverEndKeepNoBotFromMoving) {
  const std::string asked = scratch.Path("asked");
  settings.engines[0].command = {
      "sh",
      {"-c", R"(sed -u -e "/^explain/{w $0" -e 'd}; s/^stop/explain/' | "$1")", asked,
       MockSetup().command.program}};
  Start();
  const std::string id = NewGame(R"({"seats": [{"kind": "person"}, {"kind": "engine"}]})");
  Tab player(*this, id), second(*this, id), third(*this, id);
  for (Tab* tab : {&player, &second, &third}) {
    tab->line().Send(R"({"type": "teach"})");
    EXPECT_EQ(tab->Try("ping"), "ok");
  }
  PollUntil([&] { return !Contents(asked).empty(); });
  EXPECT_EQ(player.PlayAny(), "ok");
  player.AwaitPly(2);
  EXPECT_THAT(player.transcript, Not(HasSubstr("restarted")));
}

}  // namespace
}  // namespace starhop::gui
