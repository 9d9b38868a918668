#include "tuning/match/play/compliance.h"

#include <algorithm>

#include "base/text.h"
#include "engine/opening_maker.h"

namespace starhop::match {
namespace {

absl::Status TrySearch(client::Engine& engine, const client::GameLine& game,
                       const client::SearchLimits& limits, bool needs_stop, bool needs_score,
                       const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(engine.NewGame(cancel));
  STARHOP_RETURN_IF_ERROR(engine.SetPosition(game, cancel));
  STARHOP_RETURN_IF_ERROR(engine.Go(limits));
  const Instant deadline = Clock::now() + std::chrono::seconds(10);
  const auto answer =
      needs_stop ? engine.Stop(deadline, cancel) : engine.AwaitMove(deadline, cancel);
  STARHOP_RETURN_IF_ERROR(answer.status());
  return answer->info.score || needs_stop || !needs_score ? absl::OkStatus()
                                                          : absl::DataLossError("reports no score");
}

}  // namespace

absl::Status CheckCompliance(const client::EngineSetup& setup, const ComplianceTerms& terms,
                             const OnPassed& on_passed, const std::stop_token& cancel) {
  const auto report = [&](const std::string& step, const absl::Status& status) {
    if (status.ok()) on_passed(step);
    return status.ok() ? status
                       : absl::Status(status.code(),
                                      absl::StrCat("at ", step, ", the engine ", status.message()));
  };
  client::Engine engine(setup);
  STARHOP_RETURN_IF_ERROR(report("the handshake", engine.Start(terms.rules, cancel)));

  const Opening opening =
      OpeningMaker(terms.rules, 1, terms.rules.players + 1,
                   terms.rules.round_limit == 0 ? kMaxRoundLimit : terms.rules.round_limit)
          .Next();
  client::GameLine played(opening.start);
  for (const Move move : opening.moves) played.Play(move);
  const std::pair<const char*, client::GameLine> games[] = {
      {"from the start", client::GameLine(opening.start)},
      {"after moves", played},
      {"from a FEN", client::GameLine(opening.End())}};
  client::SearchLimits on_clocks;
  std::fill_n(on_clocks.clocks.begin(), terms.rules.players,
              client::SeatClock{Milliseconds(1000), Milliseconds(10)});
  const client::SearchLimits searches[] = {
      on_clocks, {.move_time = Milliseconds(50)}, {.nodes = 1000}, {.depth = 2}, {}};
  for (const auto& [where, game] : games) {
    for (const client::SearchLimits& limits : searches) {
      const std::string go = client::GoCommand(limits, setup.dialect);
      STARHOP_RETURN_IF_ERROR(
          report(absl::StrCat("'", go, "' ", where),
                 TrySearch(engine, game, limits, go == "go infinite", terms.needs_score, cancel)));
    }
  }
  return absl::OkStatus();
}

}  // namespace starhop::match
