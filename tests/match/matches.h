// Small matches between mock engines.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "engine/pgn_reader.h"
#include "tests/client/mock_support.h"
#include "tuning/match/cli/request.h"
#include "tuning/match/play/match.h"

namespace starhop::match {

inline Entrant Mock(const std::string& name, const std::string& habit = "", int good_searches = 0) {
  return {name, MockSetup(habit, good_searches), {.nodes = 1}};
}

inline Entrant Sloppy(const std::string& name, int percent) {
  Entrant entrant = Mock(name);
  entrant.setup.options = {{"Sloppiness", std::to_string(percent)}};
  return entrant;
}

// Games are cut short, to be quick.
inline MatchSettings Duel(int rounds, const std::string& pgn = "", int players = 2) {
  return {.engines = {Sloppy("one", 10), Sloppy("two", 30)},
          .rules = {.players = players},
          .rounds = rounds,
          .seed = 1,
          .adjudication = {.most_rounds = 12},
          .record = {pgn}};
}

inline MatchSettings Resumed(MatchSettings settings) {
  settings.record.resume = true;
  return settings;
}

inline std::vector<std::string> PlayShards(MatchSettings settings, int count,
                                           const Scratch& scratch) {
  std::vector<std::string> paths;
  for (int number = count; number > 0; --number) {
    settings.shard = {number, count};
    settings.record.path = paths.emplace_back(scratch.Path(absl::StrCat("shard", number)));
    EXPECT_TRUE(RunMatch(settings).value().is_complete());
  }
  return paths;
}

inline absl::StatusOr<Request> Typed(const std::string& line) {
  const std::vector<std::string> words = absl::StrSplit(line, ' ', absl::SkipEmpty());
  absl::StatusOr<Request> request = ParseCommandLine(words);
  if (request.ok() && request->task == Task::kPlay)
    STARHOP_RETURN_IF_ERROR(CheckSettings(request->match));
  return request;
}

// A scratch folder that is the current one while it lasts, with the mock engine in it as ./mock.
class CurrentFolder : public Scratch {
 public:
  CurrentFolder() {
    std::filesystem::create_symlink(MockSetup().command.program, Path("mock"));
    std::filesystem::current_path(Path(""));
  }
  ~CurrentFolder() {
    std::error_code ignored;
    std::filesystem::current_path(home_, ignored);
  }

 private:
  std::filesystem::path home_ = std::filesystem::current_path();
};

struct Witness : MatchObserver {
  void OnNote(const std::string& note) override { notes.push_back(note); }
  void OnGameEnd(std::int64_t game, const GameRecord& record, const MatchState& state) override {
    EXPECT_TRUE(games.emplace(game, record).second) << "game " << game << " ended twice";
    if (after_game) after_game(state);
  }

  std::vector<std::string> notes;
  std::map<std::int64_t, GameRecord> games;
  std::function<void(const MatchState&)> after_game;
};

// A line for each game of a file, with its number, names, moves and result, sorted by number.
inline std::multimap<int, std::string> GamesIn(const std::string& path) {
  std::multimap<int, std::string> lines;
  const std::vector<GameRecord> games = ParsePgn(Contents(path)).value();
  for (const GameRecord& game : games) {
    std::string line = PgnResult(game.result, game.start.players());
    for (const std::string& name : game.names) absl::StrAppend(&line, " ", name);
    for (const RecordedMove& played : game.moves) absl::StrAppend(&line, " ", played.move.code());
    lines.emplace(std::stoi(FindTag(game.tags, "GameNumber")->value), line);
  }
  return lines;
}

template <class T>
std::string Why(const absl::StatusOr<T>& result) {
  return std::string(result.status().message());
}

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;
using testing::StartsWith;

}  // namespace starhop::match
