#include "gui/server/engines/watched_search.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/notation.h"
#include "gui/session/model/state_json.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kGlance{100};
constexpr std::size_t kLongestLine = 12;

}  // namespace

absl::StatusOr<client::Answer> Thinking::Run(client::Engine& engine,
                                             const std::stop_token& closing) const {
  STARHOP_RETURN_IF_ERROR(engine.SetPosition(game, closing));
  STARHOP_RETURN_IF_ERROR(engine.Go(limits));
  const Instant start = Now();
  std::vector<client::Info> lines;
  bool changed = false;
  const auto note = [&](const client::Info& info) {
    const int rank = info.multipv.value_or(1);
    if (info.pv.empty() || info.is_bound || rank < 1 || rank > kMostLines) return;
    if (rank > std::ssize(lines) + 1) return;
    (rank > std::ssize(lines) ? lines.emplace_back() : lines[rank - 1]) = info;
    changed = true;
  };
  do {
    absl::StatusOr<client::Answer> answer = engine.AwaitMove(Now() + kGlance, cancel, note);
    if (std::exchange(changed, false)) show(lines);
    if (absl::IsCancelled(answer.status())) break;
    if (!absl::IsDeadlineExceeded(answer.status())) return answer;
  } while (!closing.stop_requested() && !has_had_enough(Now() - start));

  absl::StatusOr<client::Answer> answer = engine.Stop(Now() + grace, closing);
  if (!absl::IsDeadlineExceeded(answer.status())) return answer;
  return absl::DeadlineExceededError("has stopped answering");
}

client::GameLine LineUpTo(const GameRecord& record, int ply) {
  client::GameLine line(record.start);
  for (int at = 0; at < ply; ++at) line.Play(record.moves[at].move);
  return line;
}

OptionValues ReportingOptions(int lines) {
  return {{"UCI_ShowWDL", "true"}, {"MultiPV", absl::StrCat(lines)}};
}

Json ChancesJson(std::span<const int> thousandths) {
  Json chances;
  for (const int chance : thousandths) chances.push_back(std::clamp(chance, 0, 1000) / 1000.0);
  return chances;
}

Json LineJson(const Position& position, const client::Info& info) {
  Json json;
  Json& routes = json["routes"] = Json::array();
  Position ahead = position;
  for (const Move move : client::LegalPrefix(position, info.pv)) {
    if (routes.size() == kLongestLine) break;
    routes.push_back(RouteText(ahead, move));
    ahead.Play(move);
  }
  if (info.depth) json["depth"] = *info.depth;
  if (info.score) json["score"] = ScoreJson(*info.score);
  if (std::ssize(info.winprob) == position.players()) json["chances"] = ChancesJson(info.winprob);
  return json;
}

}  // namespace starhop::gui
