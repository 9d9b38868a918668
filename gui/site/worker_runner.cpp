#include "gui/site/worker_runner.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <absl/strings/match.h>

#include "api/bot.h"
#include "base/text.h"
#include "engine/notation.h"
#include "engine/pgn_writer.h"
#include "engine/rating_scale.h"

namespace starhop::gui {
namespace {

constexpr int kMostHashMib = 256;

Move MoveIn(const Position& position, const Json& move) {
  return ParseMove(position, move["text"].get<std::string>()).value();
}

BySeat<int> ChancesIn(const Json& chances) {
  BySeat<int> thousandths{};
  std::ranges::transform(chances.get<std::vector<double>>(), thousandths.begin(),
                         [](double chance) { return std::lround(1000 * chance); });
  return thousandths;
}

std::vector<SearchLine> LinesIn(const Position& start, const Json& analysis) {
  std::vector<SearchLine> lines;
  for (const Json& json : analysis["lines"]) {
    SearchLine& line = lines.emplace_back();
    Position position = start;
    for (const Json& move : json["moves"])
      position.Play(line.moves.emplace_back(MoveIn(position, move)));
    line.depth = analysis["depth"].get<int>();
    const bool is_mate = !json["mate"].is_null();
    line.score = {json[is_mate ? "mate" : "score"].get<int>(), is_mate};
    const BySeat<int> chances = ChancesIn(json["chances"]);
    line.chances.assign(chances.begin(), chances.begin() + start.players());
  }
  return lines;
}

ExplainedMove ExplainedIn(const Position& position, const Json& move, const Json& reasons) {
  ExplainedMove explained{MoveIn(position, move)};
  for (const Json& json : reasons) {
    Reason reason{json["tag"], json["text"], {}, json["isRoute"], json["isWarning"]};
    for (const Json& name : json["holes"])
      reason.holes.push_back(ParseHole(name.get<std::string>()).value());
    explained.reasons.push_back(std::move(reason));
  }
  return explained;
}

Explanation ExplanationIn(const Position& position, const Json& json) {
  const auto* verdict = std::ranges::find(kVerdictNames, json["verdict"].get<std::string>());
  Explanation explanation{ExplainedIn(position, json["move"], json["reasons"]),
                          static_cast<Verdict>(verdict - kVerdictNames.begin()), json["loss"],
                          ChancesIn(json["chancesBefore"]), ChancesIn(json["chancesAfter"])};
  if (!json["better"].is_null())
    explanation.better = ExplainedIn(position, json["better"], json["betterReasons"]);
  return explanation;
}

}  // namespace

WorkerRunner::WorkerRunner(Effects& effects) : effects_(effects) {
  using enum api::Option::Type;
  api::Bot bot;
  for (api::Option option : bot.options().all()) {
    const bool is_ours = option.name == "Skill Level" || option.name == "MultiPV";
    const bool is_fixed = option.type == kSpin && option.min == option.max;
    if (option.type == kString || option.type == kButton || is_ours || is_fixed) continue;
    if (option.name == "Hash") option.max = kMostHashMib;
    if (option.name == kVarietyOption) option.initial = true;
    option.apply = [](const api::Option::Value& /*value*/) { return absl::OkStatus(); };
    offered_.Add(std::move(option));
  }
}

Json WorkerRunner::Describe() const {
  Json options;
  for (const api::Option& option : offered_.all()) {
    Json json = {
        {"name", option.name}, {"type", "check"}, {"default", api::ValueText(option.initial)}};
    if (option.type == api::Option::Type::kSpin)
      json.update({{"type", "spin"}, {"min", option.min}, {"max", option.max}});
    for (const absl::string_view choice : option.choices) {
      json["type"] = "combo";
      json["choices"].push_back(std::string(choice));
    }
    options.push_back(std::move(json));
  }
  return Json::array({{{"name", kBuiltInEngine}, {"max_level", kFullLevel}, {"options", options}}});
}

bool WorkerRunner::Has(absl::string_view engine) const {
  return absl::EqualsIgnoreCase(engine, kBuiltInEngine);
}

absl::Status WorkerRunner::Check(Player& player, const Rules& /*rules*/,
                                 const Allowance& allowance) const {
  if (!player.is_engine()) return absl::OkStatus();
  if (!Has(player.engine))
    return Invalid("there is no engine ", Quoted(player.engine), "; expected ", kBuiltInEngine);
  player.engine = kBuiltInEngine;
  player.level = player.level.value_or(kMedium.level);
  if (player.level > kFullLevel) return Invalid("level must be from 0 to ", kFullLevel);
  if (player.move_time > allowance.move_time)
    return Invalid("move_time may be ", allowance.move_time.count(), " at most");
  api::OptionTable options = offered_;
  OptionValues checked;
  for (const auto& [name, value] : player.options) {
    const absl::Status status = options.Set(name, value);
    if (!status.ok()) return Invalid(status.message());
    checked[options.Find(name)->name] = value;
  }
  player.options = std::move(checked);
  return absl::OkStatus();
}

void WorkerRunner::ChooseMove(MoveRequest request) {
  const Seat mover = (request.start.turn() + request.moves.size()) % request.start.players();
  Json limits = {{"movetime", std::max<std::int64_t>(1, request.longest.count())}};
  if (request.clocks) {
    limits["clock"] = request.clocks->left[mover].count();
    limits["increment"] = request.clocks->increment.count();
  }
  const Player& player = request.player;
  const Json bot = {{"level", player.level.value_or(kFullLevel)},
                    {"options", player.OptionsInPlay()}};
  const auto on_progress = [tell = request.on_progress](const Position& position,
                                                        const Json& json) {
    tell(LinesIn(position, json)[0]);
  };
  const auto on_done = [tell = request.on_done](const Position& position,
                                                const absl::StatusOr<Json>& json) {
    if (!json.ok()) return tell(json.status());
    const SearchLine best = LinesIn(position, *json)[0];
    tell(RecordedMove{.move = best.moves[0],
                      .score = best.score,
                      .depth = best.depth,
                      .milliseconds = (*json)["milliseconds"].get<std::int64_t>()});
  };
  Start(request, {{"kind", "move"}, {"bot", bot}, {"limits", limits}}, {on_progress, on_done});
}

void WorkerRunner::Analyse(AnalysisRequest request) {
  const auto on_progress = [tell = request.on_progress](const Position& position,
                                                        const Json& json) {
    tell(LinesIn(position, json));
  };
  const auto on_done = [on_progress, tell = request.on_done](const Position& position,
                                                             const absl::StatusOr<Json>& json) {
    if (json.ok()) on_progress(position, *json);
    tell(json.status());
  };
  const Json limits = {{"movetime", request.longest.count()}, {"lines", request.lines}};
  Start(request, {{"kind", "analysis"}, {"limits", limits}}, {on_progress, on_done});
}

void WorkerRunner::Explain(ExplanationRequest request) {
  Json work = {{"kind", "explanation"}};
  if (request.move) work["move"] = MoveText(*request.move);
  const auto on_done = [tell = request.on_done](const Position& position,
                                                const absl::StatusOr<Json>& json) {
    json.ok() ? tell(ExplanationIn(position, *json)) : tell(json.status());
  };
  Start(request, std::move(work), {nullptr, on_done});
}

void WorkerRunner::Solve(SolutionRequest request) {
  const auto on_progress = [tell = request.on_progress](Position position, const Json& json) {
    Solution solution{.proven = json["proven"]};
    for (const Json& move : json["moves"])
      position = AfterOwnMove(position, solution.moves.emplace_back(MoveIn(position, move)));
    tell(solution);
  };
  const auto on_done = [tell = request.on_done](const Position& /*position*/,
                                                const absl::StatusOr<Json>& json) {
    tell(json.status());
  };
  Start(request, {{"kind", "solution"}, {"limits", {{"movetime", request.longest.count()}}}},
        {on_progress, on_done});
}

void WorkerRunner::Start(const EngineRequest& request, Json work, Listeners listeners) {
  GameRecord record{.start = request.start};
  for (const Move move : request.moves) record.moves.push_back({move});
  const int number = ++last_job_;
  work["pgn"] = PgnOf(record);
  effects_.push_back({{"type", "search"}, {"job", number}, {"work", std::move(work)}});
  Job& job = jobs_[number];
  job.position = record.FinalPosition();
  job.request = request;
  job.listeners = std::move(listeners);
  job.on_cancel.emplace(request.cancel, [this, number] {
    effects_.push_back({{"type", "cancel"}, {"job", number}});
  });
}

void WorkerRunner::OnNews(const Json& news) {
  const auto found = jobs_.find(news["job"].get<int>());
  Job& job = found->second;
  const bool is_wanted = !job.request.cancel.stop_requested();
  if (news.contains("progress")) {
    if (is_wanted) job.listeners.on_progress(job.position, news["progress"]);
  } else if (news.contains("restart")) {
    if (is_wanted && job.request.on_restart) job.request.on_restart(news["restart"]);
  } else {
    job.on_cancel.reset();
    const auto ended = jobs_.extract(found);
    if (!is_wanted) return;
    job.listeners.on_done(job.position,
                          news.contains("result")
                              ? absl::StatusOr<Json>(absl::in_place, news["result"])
                              : absl::UnavailableError(news["error"].get<std::string>()));
  }
}

}  // namespace starhop::gui
