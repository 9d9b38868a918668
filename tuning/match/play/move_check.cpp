#include "tuning/match/play/move_check.h"

#include <algorithm>

#include <absl/strings/match.h>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/opening_maker.h"

namespace starhop::match {
namespace {

constexpr int kListedPositions = 3000;
constexpr int kSearchedPositions = 300;
constexpr int kLongestGame = 150;  // In rounds

// A command that an engine ignores looks like one that it is slow to answer.
constexpr int kProbeShare = 5;  // Of the wait for `readyok`

// Mostly the longest move, so that games end, but often enough any, so that marbles stray.
Move WanderingMove(const Position& position, Random& random) {
  std::vector<Move> moves = LegalMoves(position);
  random.Shuffle(moves);
  const int dice = random.Below(10);
  if (dice == 0) return moves[0];
  if (dice < 3) return RandomForwardMove(position, random);
  return std::ranges::max(moves, {}, [&](Move move) { return DistanceGained(position, move); });
}

absl::Status CompareMoves(const Position& position, std::span<const std::string> listed) {
  std::vector<Move> missing = LegalMoves(position);
  for (const std::string& text : listed) {
    const absl::StatusOr<Move> move = ParseMove(position, text);
    if (!move.ok()) return Invalid("lists a move that is not legal: ", move.status().message());
    if (std::erase(missing, *move) == 0) return Invalid("lists ", MoveText(*move), " twice");
  }
  // Whether a pass is a move is a matter of taste, and a match never asks for one.
  if (missing.empty() || missing[0].is_pass()) return absl::OkStatus();
  return Invalid("leaves out ", RouteText(position, missing[0]),
                 missing.size() > 1 ? absl::StrCat(" and ", missing.size() - 1, " more") : "");
}

class MoveCheck {
 public:
  MoveCheck(const client::EngineSetup& setup, const Rules& rules, const std::stop_token& cancel)
      : engine_(setup), start_(rules), cancel_(cancel), wait_(setup.ready_wait) {}

  absl::Status Run(const OnPassed& on_passed) {
    STARHOP_RETURN_IF_ERROR(FindCommands());
    const int wanted = lister_.empty() ? kSearchedPositions : kListedPositions;
    Random random(1);
    int positions = 0;
    while (positions < wanted) {
      for (client::GameLine game(start_);; game.Play(WanderingMove(game.position(), random))) {
        STARHOP_RETURN_IF_ERROR(CheckBothWays(game));
        ++positions;
        if (game.position().IsOver() || game.position().round() > kLongestGame) break;
      }
    }
    const std::string where = absl::StrCat(" in ", positions, " positions");
    on_passed(lister_.empty()
                  ? "its choice of move" + where +
                        "; to have every move checked, answer 'query moves' or 'go perft 1'"
                  : absl::StrCat("every move of '", lister_, "'", where));
    if (answers_queries_) on_passed("'query p1turn', 'gameover' and 'result'" + where);
    return absl::OkStatus();
  }

 private:
  absl::Status Restart() {
    STARHOP_RETURN_IF_ERROR(engine_.Start(start_.rules(), cancel_));
    return engine_.SetPosition(client::GameLine(start_), cancel_);
  }

  absl::Status FindCommands() {
    STARHOP_RETURN_IF_ERROR(Restart());
    answers_queries_ = Query("query p1turn", wait_ / kProbeShare).ok();
    for (const char* command : {"query moves", "go perft 1"}) {
      // An engine that did not understand may have begun a search.
      STARHOP_RETURN_IF_ERROR(Restart());
      const auto words = List(command, wait_ / kProbeShare);
      const auto is_move = [&](const std::string& word) {
        const absl::StatusOr<Move> move = ParseMove(start_, word);
        return move.ok() || RefusalIn(move.status());
      };
      if (!words.ok() || std::ranges::none_of(*words, is_move)) continue;
      lister_ = command;
      return absl::OkStatus();
    }
    return Restart();
  }

  absl::StatusOr<std::vector<std::string>> Query(const std::string& command, Milliseconds wait) {
    const auto lines = engine_.Ask(command, "response", Clock::now() + wait, cancel_);
    STARHOP_RETURN_IF_ERROR(lines.status());
    const std::vector<absl::string_view> words = SplitWords(lines->back());
    return std::vector<std::string>(words.begin() + 1, words.end());
  }

  absl::StatusOr<std::vector<std::string>> List(const std::string& command, Milliseconds wait) {
    if (absl::StartsWith(command, "query")) return Query(command, wait);
    const auto lines = engine_.Ask(command, "Nodes", Clock::now() + wait, cancel_);
    STARHOP_RETURN_IF_ERROR(lines.status());
    std::vector<std::string> moves;
    for (const std::string& line : *lines) {
      const std::vector<absl::string_view> words = SplitWords(line);
      if (words.size() == 2 && words[1] == "1")
        moves.emplace_back(absl::StripSuffix(words[0], ":"));
    }
    return moves;
  }

  // The FEN goes first, as the shorter way to show a fault.
  absl::Status CheckBothWays(const client::GameLine& game) {
    const Position& position = game.position();
    for (const client::GameLine& line : {client::GameLine(position), game}) {
      const absl::Status status = Check(line);
      if (status.ok()) continue;
      return {status.code(),
              absl::StrCat("at ", FenOf(position), ", the engine ", status.message())};
    }
    return absl::OkStatus();
  }

  absl::Status Check(const client::GameLine& game) {
    const Position& position = game.position();
    if (position.IsOver() && !answers_queries_) return absl::OkStatus();
    STARHOP_RETURN_IF_ERROR(engine_.SetPosition(game, cancel_));
    if (answers_queries_) STARHOP_RETURN_IF_ERROR(CheckQueries(position));
    if (position.IsOver()) return absl::OkStatus();
    if (!lister_.empty()) {
      const auto listed = List(lister_, wait_);
      return listed.ok() ? CompareMoves(position, *listed) : listed.status();
    }
    if (IsLegal(position, Move::Pass())) return absl::OkStatus();
    STARHOP_RETURN_IF_ERROR(engine_.Go({.move_time = Milliseconds(5), .depth = 1}));
    return engine_.AwaitMove(Clock::now() + wait_, cancel_).status();
  }

  absl::Status CheckQueries(const Position& position) {
    const auto word = [](bool is_so) { return std::string(is_so ? "true" : "false"); };
    for (const auto& [command, expected] : {std::pair("query p1turn", word(position.turn() == 0)),
                                            {"query gameover", word(position.IsOver())},
                                            {"query result", ResultText(position.outcome())}}) {
      const auto words = Query(command, wait_);
      STARHOP_RETURN_IF_ERROR(words.status());
      if (*words == std::vector{expected}) continue;
      return Invalid("answers '", command, "' with ", Quoted(words->empty() ? "" : words->front()),
                     "; expected ", expected);
    }
    return absl::OkStatus();
  }

  client::Engine engine_;
  const Position start_;
  const std::stop_token& cancel_;
  const Milliseconds wait_;
  std::string lister_;  // The command that lists its moves, if any does
  bool answers_queries_ = false;
};

}  // namespace

absl::Status CheckMoves(const client::EngineSetup& setup, const Rules& rules,
                        const OnPassed& on_passed, const std::stop_token& cancel) {
  return MoveCheck(setup, rules, cancel).Run(on_passed);
}

}  // namespace starhop::match
