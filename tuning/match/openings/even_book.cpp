#include "tuning/match/openings/even_book.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/pgn_writer.h"
#include "platform/cores.h"
#include "tuning/match/setup/cpu_load.h"

namespace starhop::match {
namespace {

absl::StatusOr<std::int64_t> ScoreOf(const Position& position, client::Engine& judge,
                                     const Allowance& allowance, const std::stop_token& cancel) {
  constexpr std::int64_t kProven = 1'000'000;
  // A clean slate, so that the score does not depend on which thread asked what before.
  STARHOP_RETURN_IF_ERROR(judge.NewGame(cancel));
  STARHOP_RETURN_IF_ERROR(judge.SetPosition(client::GameLine(position), cancel));
  STARHOP_RETURN_IF_ERROR(judge.Go(
      {.move_time = allowance.move_time, .nodes = allowance.nodes, .depth = allowance.depth}));
  const Milliseconds wait = allowance.move_time.value_or(Milliseconds(0)) + allowance.timeout;
  const auto answer = judge.AwaitMove(Clock::now() + wait, cancel);
  if (absl::IsDeadlineExceeded(answer.status())) {
    return absl::DeadlineExceededError(
        absl::StrCat("has no move within ", wait.count(), " ms (raise timeout=)"));
  }
  STARHOP_RETURN_IF_ERROR(answer.status());
  const std::optional<ReportedScore> score = answer->info.score;
  if (!score) return absl::DataLossError("reports no score, so it cannot judge openings");
  return !score->is_mate ? score->value : score->value > 0 ? kProven : -kProven;
}

absl::StatusOr<std::int64_t> ImbalanceOf(Position position, client::Engine& judge,
                                         const Allowance& allowance,
                                         const std::stop_token& cancel) {
  const bool for_two = position.players() == 2;
  std::vector<std::int64_t> scores;
  for (Seat seat = 0; seat < (for_two ? 1 : position.players()); ++seat) {
    if (!for_two) position.SetTurn(seat);
    const absl::StatusOr<std::int64_t> score = ScoreOf(position, judge, allowance, cancel);
    STARHOP_RETURN_IF_ERROR(score.status());
    scores.push_back(*score);
  }
  return for_two ? std::abs(scores[0]) : std::ranges::max(scores) - std::ranges::min(scores);
}

absl::Status CheckBookSettings(const EvenBookSettings& settings) {
  STARHOP_RETURN_IF_ERROR(CheckRules(settings.rules));
  if (settings.judge.allowance.clock)
    return Invalid("a judge has no clock; give nodes=, depth= or st=");
  if (settings.size < 1 || settings.candidates < settings.size) {
    return Invalid("-candidates is ", settings.candidates, "; expected at least -count, ",
                   settings.size);
  }
  return CheckEntrant(settings.judge, settings.rules);
}

absl::StatusOr<int> CountJudges(const EvenBookSettings& settings, const std::stop_token& cancel) {
  const int wanted = std::max(settings.concurrency, 1);
  if (!settings.judge.allowance.is_timed()) return wanted;
  client::Engine judge(settings.judge.setup);
  STARHOP_RETURN_IF_ERROR(FromEngine(NameOf(settings.judge), judge.Start(settings.rules, cancel)));
  return FitToCores(wanted, ThreadsOf(settings.judge, judge), UsableCores(), settings.overload);
}

}  // namespace

absl::StatusOr<EvenBook> MakeEvenBook(const EvenBookSettings& settings,
                                      const std::function<void(int)>& on_judged,
                                      const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(CheckBookSettings(settings));
  const absl::StatusOr<int> judge_count = CountJudges(settings, cancel);
  STARHOP_RETURN_IF_ERROR(judge_count.status());
  std::mutex mutex;
  OpeningMaker maker(settings.rules, settings.seed, settings.plies, kMostGameRounds);
  std::map<std::pair<std::int64_t, int>, Opening> best;  // By imbalance, then by number
  int made = 0, judged = 0;
  absl::Status failure;

  const auto judge_all = [&]() -> absl::Status {
    client::Engine judge(settings.judge.setup);
    STARHOP_RETURN_IF_ERROR(judge.Start(settings.rules, cancel));
    while (true) {
      std::unique_lock claiming(mutex);
      if (made == settings.candidates || !failure.ok()) return absl::OkStatus();
      const int number = made++;
      Opening opening = maker.Next();
      claiming.unlock();

      const auto imbalance = ImbalanceOf(opening.End(), judge, settings.judge.allowance, cancel);
      STARHOP_RETURN_IF_ERROR(imbalance.status());
      const std::scoped_lock lock(mutex);
      best.emplace(std::pair(*imbalance, number), std::move(opening));
      if (std::ssize(best) > settings.size) best.erase(std::prev(best.end()));
      if (on_judged) on_judged(++judged);
    }
  };
  std::vector<std::jthread> judges(*judge_count);
  for (std::jthread& thread : judges) {
    thread = std::jthread([&] {
      const absl::Status status = judge_all();
      const std::scoped_lock lock(mutex);
      failure.Update(status);
    });
  }
  judges.clear();
  STARHOP_RETURN_IF_ERROR(FromEngine(NameOf(settings.judge), failure));

  EvenBook book{.worst_imbalance = best.rbegin()->first.first};
  std::map<int, Opening*> in_order;
  for (auto& [key, opening] : best) in_order[key.second] = &opening;
  for (const auto& [number, opening] : in_order) book.openings.push_back(std::move(*opening));
  return book;
}

std::string BookText(const std::vector<Opening>& openings, OpeningSettings::Kind kind) {
  std::string text;
  for (const Opening& opening : openings) {
    if (kind == OpeningSettings::Kind::kEpd) {
      absl::StrAppend(&text, FenOf(opening.End()), "\n");
    } else {
      GameRecord record{.start = opening.start, .tags = {{"Event", "Opening"}}};
      for (const Move move : opening.moves) record.moves.push_back({move});
      text += PgnOf(record);
    }
  }
  return text;
}

}  // namespace starhop::match
