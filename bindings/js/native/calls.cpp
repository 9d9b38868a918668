// What the module exports. src/module.ts declares each call. Whatever a user typed arrives as text,
// so that no value of a wrong type can throw: an exception would end the module.
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/numbers.h>

#include "base/text.h"
#include "bindings/js/native/json.h"
#include "platform/console.h"
#include "platform/web/host.h"
#include "protocol/server/commands/server.h"

namespace starhop::js {
namespace {

using Answer = absl::StatusOr<Json>;

// All that one instance of the module holds.
struct Instance {
  std::map<int, api::RecordedGame> games;
  std::optional<api::CheckedBot> bot;
  std::string reply;
};

std::string Text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<std::string> TextIn(const Json& call, const char* key) {
  return call.contains(key) ? std::optional(call[key].get<std::string>()) : std::nullopt;
}

absl::Status ReadLimit(const Json& call, const char* key, std::optional<std::int64_t>& limit) {
  const std::optional<std::string> text = TextIn(call, key);
  if (!text || absl::SimpleAtoi(*text, &limit.emplace())) return absl::OkStatus();
  return Invalid(key, " cannot be ", Quoted(*text), "; expected a whole number");
}

Answer Keep(Instance& instance, const Json& call, absl::StatusOr<api::RecordedGame> game) {
  STARHOP_RETURN_IF_ERROR(game.status());
  instance.games.insert_or_assign(call["game"].get<int>(), *std::move(game));
  return Json();
}

Answer Done(const absl::Status& status) { return status.ok() ? Answer(Json()) : Answer(status); }

Answer ReadPgn(const std::string& text, bool only_one) {
  // The records of a longer text might not fit in the module's memory.
  constexpr std::size_t kLongest = 16 << 20;
  if (text.size() > kLongest) return Invalid("the PGN is over the limit of 16 MiB; split it");
  if (only_one) {
    const absl::StatusOr<api::RecordedGame> game = api::RecordedGame::OfPgn(text);
    return game.ok() ? Answer(Json::array({game->Pgn()})) : Answer(game.status());
  }
  const absl::StatusOr<std::vector<api::RecordedGame>> games = api::RecordedGame::AllOfPgn(text);
  STARHOP_RETURN_IF_ERROR(games.status());
  Json records;
  for (const api::RecordedGame& game : *games) records.push_back(game.Pgn());
  return records;
}

Answer CallGame(Instance& instance, const std::string& name, const Json& call) {
  if (name == "start") {
    return Keep(instance, call,
                api::RecordedGame::Start(call["rules"].get<NamedRules>(), TextIn(call, "fen")));
  }
  if (name == "restore")
    return Keep(instance, call, api::RecordedGame::Restore(call["pgn"].get<std::string>()));
  api::RecordedGame& game = instance.games.at(call["game"].get<int>());
  if (name == "state") return StateJson(game);
  if (name == "legalMoves") return MovesJson(game.LegalMoves());
  if (name == "history") return MovesJson(game.History());
  if (name == "play") return Done(game.Play(call["move"].get<std::string>()));
  if (name == "undo") return Done(game.Undo());
  Json pgn = game.Pgn();
  if (name == "release") instance.games.erase(call["game"].get<int>());
  return pgn;
}

absl::Status Configure(Instance& instance, const Json& call) {
  if (!instance.bot || call["isNew"].get<bool>()) instance.bot.emplace();
  for (const auto& [name, value] : call["options"].get<NamedRules>())
    STARHOP_RETURN_IF_ERROR(instance.bot->Set(name, value));
  return absl::OkStatus();
}

Answer CallBot(api::CheckedBot& bot, const std::string& name, const Json& call) {
  const absl::StatusOr<api::RecordedGame> game =
      api::RecordedGame::Restore(call["pgn"].get<std::string>());
  const absl::StatusOr<Position> position = game.ok() ? game->PositionInPlay() : game.status();
  STARHOP_RETURN_IF_ERROR(position.status());
  // The only input that a search gets is the request to stop.
  Signals signals;
  signals.poll = [&signals] { signals.stop = signals.stop || ConsoleHasInput(); };

  api::SearchRequest request{.infinite = TextIn(call, "infinite") == "true"};
  std::optional<std::int64_t> lines;
  for (const auto& [key, limit] : {std::pair("nodes", &request.nodes),
                                   {"depth", &request.depth},
                                   {"movetime", &request.movetime},
                                   {"clock", &request.clock},
                                   {"increment", &request.increment},
                                   {"lines", &lines}}) {
    STARHOP_RETURN_IF_ERROR(ReadLimit(call, key, *limit));
  }
  request.lines = lines.value_or(1);

  if (name == "explain") {
    const absl::StatusOr<Explanation> explanation =
        bot.Explain(*position, TextIn(call, "move"), request.nodes, signals);
    STARHOP_RETURN_IF_ERROR(explanation.status());
    return ExplanationJson(*position, *explanation);
  }
  const bool reports = call["reports"].get<bool>();
  if (name == "solve") {
    const absl::StatusOr<api::RoutedSolution> solution =
        bot.Solve(*position, request.nodes, request.movetime, signals,
                  [&](const api::RoutedSolution& better) {
                    if (reports) WriteToConsole(Text(SolutionJson(better)));
                  });
    STARHOP_RETURN_IF_ERROR(solution.status());
    return SolutionJson(*solution);
  }
  api::CheckedBot::OnProgress on_progress;
  if (reports)
    on_progress = [](const api::Analysis& so_far) { WriteToConsole(Text(AnalysisJson(so_far))); };
  const absl::StatusOr<api::Analysis> analysis =
      bot.Analyse(*position, request, signals, on_progress);
  STARHOP_RETURN_IF_ERROR(analysis.status());
  return AnalysisJson(*analysis);
}

Answer Call(Instance& instance, const Json& call) {
  if (call.is_discarded()) return Invalid("the text is not valid Unicode");
  const auto name = call["call"].get<std::string>();
  if (name == "about") return Json{{"version", STARHOP_VERSION}, {"holes", HolesJson()}};
  if (name == "readPgn")
    return ReadPgn(call["pgn"].get<std::string>(), call["onlyOne"].get<bool>());
  if (name == "configure") return Done(Configure(instance, call));
  if (name == "analyse" || name == "explain" || name == "solve")
    return CallBot(*instance.bot, name, call);
  if (name != "serve") return CallGame(instance, name, call);
  EngineState engine({.version = STARHOP_VERSION});
  ServeOnOneThread(engine, ConsoleHasInput);
  return Json();
}

}  // namespace

// The reply lasts until the next call.
extern "C" __attribute__((visibility("default"))) const char* starhop_call(const char* request) {
  static Instance instance;
  const Answer answer = Call(instance, Json::parse(request, nullptr, /*allow_exceptions=*/false));
  instance.reply = Text(answer.ok() ? Json{{"value", *answer}}
                                    : Json{{"error", std::string(answer.status().message())},
                                           {"isIllegal", RefusalIn(answer.status()).has_value()}});
  return instance.reply.c_str();
}

}  // namespace starhop::js
