#include "platform/cores.h"

#include <thread>

#include <sched.h>

#include "tests/match/matches.h"
#include "tuning/match/openings/even_book.h"
#include "tuning/match/setup/cpu_load.h"

namespace starhop::match {
namespace {

TEST(Cores, AQuotaOfEitherKindOfCgroupCountsAtAnyLevel) {
  const Scratch scratch;
  for (const char* group : {"jobs/mine", "cpu/box"})
    std::filesystem::create_directories(scratch.Path(group));
  scratch.Write("jobs/mine/cpu.max", "max 100000\n");
  scratch.Write("cpu/cpu.cfs_quota_us", "-1\n");
  scratch.Write("cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(CoreQuota("1:cpu,cpuacct:/box\n0::/jobs/mine\n", scratch.Path("")), std::nullopt);
  scratch.Write("jobs/cpu.max", "350000 100000\n");
  EXPECT_EQ(CoreQuota("0::/jobs/mine\n", scratch.Path("")), 3);
  scratch.Write("cpu/box/cpu.cfs_quota_us", "50000\n");
  scratch.Write("cpu/box/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(CoreQuota("2:cpuset:/jobs\n1:cpu,cpuacct:/box\n", scratch.Path("")), 1);
}

// A thread has an affinity of its own, so the test leaves the process's as it is.
void OnOneCore(const std::function<void()>& test) {
  const std::jthread thread([&] {
    cpu_set_t one{};
    CPU_SET(AllowedCpus()[0], &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    test();
  });
}

TEST(Cores, AClockNeedsOneForEachBusyThread) {
  OnOneCore([] {
    const CurrentFolder folder;
    const auto why = [](const std::string& flags) {
      const std::string match =
          "-each cmd=./mock nodes=1 -rounds 1 -maxmoves 1 -engine name=a -engine name=b ";
      return Why(RunMatch(Typed(match + flags).value().match));
    };
    EXPECT_EQ(why("tc=600"), "");
    EXPECT_THAT(
        why("tc=600 -concurrency 16"),
        testing::AllOf(HasSubstr("16 threads busy on 1 core,"), HasSubstr("-force-concurrency")));
    EXPECT_THAT(why("st=600 option.threads=3"), HasSubstr("3 threads busy"));
    EXPECT_THAT(why("tc=600 ponder"), HasSubstr("2 threads busy"));
    EXPECT_EQ(why("tc=600 -concurrency 2 -force-concurrency"), "");
    EXPECT_EQ(why("tc=600 -concurrency 0"), "");
    EXPECT_EQ(why("option.Threads=3 -concurrency 2"), "");

    EvenBookSettings book{.judge = {"", MockSetup(), {.move_time = Milliseconds(5)}},
                          .concurrency = 2};
    EXPECT_THAT(Why(MakeEvenBook(book)), HasSubstr("2 threads busy"));
  });
}

TEST(Cores, ATunerPlaysFewerGamesAtOnce) {
  OnOneCore([] {
    MatchSettings settings = Duel(2);
    settings.engines[0].allowance.move_time = std::chrono::minutes(10);
    settings.concurrency = 4;
    settings.overload = Overload::kPlayFewerGames;
    EXPECT_EQ(PlanWorkerCpus(settings, std::array{1, 1}).value().size(), 1);
  });
}

TEST(Cores, AffinityBindsTheEnginesOfEachGame) {
  const std::vector<int> cpus = AllowedCpus();
  const Scratch scratch;
  MatchSettings settings = Duel(1);
  settings.affinity = std::vector{cpus.back()};
  settings.engines[0].setup.command = {
      "sh",
      {"-c", "grep Cpus_allowed_list /proc/$$/status >&2; exec \"$0\"",
       MockSetup().command.program},
      "",
      scratch.Path("said")};
  ASSERT_EQ(Why(RunMatch(settings)), "");
  EXPECT_THAT(Contents(scratch.Path("said")),
              testing::EndsWith(absl::StrCat("\t", cpus.back(), "\n")));

  settings.affinity.emplace();
  settings.concurrency = 2;
  EXPECT_THAT(PlanWorkerCpus(settings, std::array{1, 1}).value(),
              ElementsAre(ElementsAre(cpus[0]), ElementsAre(cpus[1 % cpus.size()])));
  settings.affinity = std::vector{CPU_SETSIZE};
  EXPECT_THAT(Why(RunMatch(settings)), HasSubstr("may not run on CPU"));
}

}  // namespace
}  // namespace starhop::match
