// An engine that moves at once, and misbehaves on purpose.
//
//   mock_engine [HABIT [N]]
//
// It plays well for N searches, and then shows its habit. Without one it is a greedy player, who
// plays any forward move instead in `Sloppiness` percent of positions. With the habit
// `moody`, those choices differ from game to game.

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop {
namespace {

constexpr char kDeclarations[] = R"(id name Mock Engine 1
option name Players type spin default 2 min 2 max 6
option name Jumps type combo default adjacent var adjacent var long
option name Hash type spin default 1 min 1 max 64
option name Sloppiness type spin default 0 min 0 max 100
option name Fixed Score type string default <empty>
option name Pid File type string default <empty>
option name Fussy type check default false
option name Threads type spin default 1 min 1 max 4096
option name Ponder type check default false
option name Net type string default <empty>
)";

[[noreturn]] void Hang() {
  while (true) pause();
}

[[noreturn]] void Repeat(std::ostream& out, const std::string& text) {
  while (true) out << text << std::flush;
}

class MockEngine {
 public:
  MockEngine(std::string habit, int good_searches)
      : habit_(std::move(habit)), good_searches_(good_searches) {}

  void Obey(const std::string& line) {
    const std::vector<absl::string_view> words = SplitWords(line);
    if (words.empty()) return;
    if (words[0] == "uci" || (words[0] == "ugi" && habit_ != "uci-only")) Greet(words[0]);
    if (words[0] == "uginewgame" && habit_ == "dozy") Hang();
    if (words[0] == "uginewgame" && habit_ == "moody") ++mood_;
    if (words[0] == "position" && habit_ == "deaf") Hang();
    if (words[0] == "grumble") std::cerr << line << '\n';
    if (words[0] == "isready") std::cout << "readyok\r\n";
    if (words[0] == "setoption") SetOption(line);
    if (words[0] == "position") SetPosition(line);
    if (words[0] == "go") line == "go perft 1" ? Perft() : Search(line);
    if (words[0] == "query") std::cout << "info string error: no queries\n";
    if ((words[0] == "stop" || words[0] == "ponderhit") && std::exchange(waits_for_stop_, false))
      Answer();
    if (words[0] == "where") std::cout << std::filesystem::current_path().string() << "\nwhereok\n";
    if (words[0] == "echo") std::cout << habit_ << "\rechook\r";
    if (words[0] == "explain") std::cout << "info string error: not today\n";
    if (words[0] == "quit" && habit_ == "linger") Hang();
    if (words[0] == "quit") std::exit(0);
    std::cout.flush();
  }

 private:
  void Greet(absl::string_view greeting) const {
    if (habit_ == "mute") Hang();
    if (habit_ == "stillborn") {
      std::cerr << "no network file\n";
      std::exit(4);
    }
    std::cout << "A banner that means nothing\n" << kDeclarations << greeting << "ok\n";
  }

  void SetOption(absl::string_view line) {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(absl::StripPrefix(line, "setoption name "), " value ");
    const auto& [name, value] = parts;
    if (FindRuleOption(name) != nullptr) SetRule(rules_, name, value).IgnoreError();
    if (name == "Sloppiness") sloppiness_ = std::stoi(value);
    if (name == "Fixed Score") score_ = value;
    if (name == "Ponder") ponders_ = value == "true";
    if (name == "Fussy") std::cout << "info string error: I would rather not\n";
    if (name == "Pid File") {
      const pid_t helper = fork();
      if (helper == 0) {
        close(STDOUT_FILENO);
        Hang();
      }
      std::ofstream(value, std::ios::app) << getpid() << ' ' << helper << '\n';
    }
  }

  void SetPosition(const std::string& line) {
    absl::string_view moves = line;
    if (!absl::StrContains(last_position_, " moves") ||
        !absl::ConsumePrefix(&moves, last_position_ + ' ')) {
      const std::pair<absl::string_view, absl::string_view> parts =
          absl::StrSplit(moves, " moves ");
      absl::string_view start = parts.first;
      position_ = absl::ConsumePrefix(&start, "position fen ") ? *ParseFen(start, rules_)
                                                               : Position(rules_);
      moves = parts.second;
    }
    for (const absl::string_view word : SplitWords(moves))
      position_.Play(*ParseMove(position_, word));
    last_position_ = line;
  }

  void Perft() const {
    if (habit_ != "perft") return void(std::cout << "info string error: no perft\n");
    for (const Move move : LegalMoves(position_)) std::cout << MoveText(move) << ": 1\n";
    std::cout << "\nNodes searched: " << LegalMoves(position_).size() << '\n';
  }

  void Search(const std::string& line) {
    if (line == "go infinite" || absl::StartsWith(line, "go ponder")) {
      std::cout << "info depth 1 score cp 5 pv c1e5 q1q1\n";
      waits_for_stop_ = true;
      return;
    }
    const std::string habit = good_searches_-- > 0 ? "" : habit_;
    if (habit == "crash") raise(SIGKILL);
    if (habit == "exit") std::exit(3);
    if (habit == "hang") Hang();
    if (habit == "flood") Repeat(std::cout, "info string " + std::string(1000, 'x') + '\n');
    if (habit == "flood-line") Repeat(std::cout, std::string(1000, 'x'));
    if (habit == "flood-stderr") Repeat(std::cerr, std::string(1000, 'x') + '\n');
    if (habit == "late") {
      waits_for_stop_ = true;
    } else if (habit == "nonsense") {
      std::cout << "bestmove \xFF}\"banana\n";
    } else if (habit == "illegal") {
      std::cout << "bestmove i1i2\n";
    } else {
      Answer();
      if (habit == "twice") std::cout << "bestmove i1i2\n";
    }
  }

  Move Choice(const Position& position) const {
    std::vector<Move> moves = LegalMoves(position);
    Random random(position.key() + mood_, position.ply());
    random.Shuffle(moves);
    const int most_seen = random.Below(100) < sloppiness_ ? 1 : kHoleCount;
    return std::ranges::max(moves, {}, [&](Move candidate) {
      return std::min(DistanceGained(position, candidate), most_seen);
    });
  }

  void Answer() const {
    const Move move = Choice(position_);
    const Seat mover = position_.turn();
    const int lead = position_.Distance(position_.SeatAfter(mover)) - position_.Distance(mover);
    std::cout << "info depth 3 seldepth 5 multipv 1 score "
              << (score_.empty() ? absl::StrCat("cp ", 10 * lead) : score_) << " nodes 7 time 0 pv "
              << MoveText(move) << "\ninfo depth 3 multipv 2 score cp -9999\n"
              << "bestmove " << MoveText(move);
    if (ponders_) {
      Position next = position_;
      next.Play(move);
      if (!next.IsOver()) std::cout << " ponder " << MoveText(Choice(next));
    }
    std::cout << '\n';
  }

  std::string habit_;
  int good_searches_;
  Rules rules_;
  Position position_;
  std::string last_position_;
  std::string score_;
  int sloppiness_ = 0;
  int mood_ = 0;
  bool ponders_ = false;
  bool waits_for_stop_ = false;
};

}  // namespace
}  // namespace starhop

int main(int count, char** words) {
  std::ios::sync_with_stdio(false);
  starhop::MockEngine engine(count > 1 ? words[1] : "", count > 2 ? std::stoi(words[2]) : 0);
  for (std::string line; std::getline(std::cin, line);) engine.Obey(line);
}
