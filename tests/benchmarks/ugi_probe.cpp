#include "tests/benchmarks/ugi_probe.h"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include "base/text.h"

namespace starhop {
namespace {

constexpr std::chrono::seconds kPatience{15};

double SecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The number after the last `key` in `lines`.
double LastNumber(const std::vector<std::string>& lines, absl::string_view key) {
  std::optional<double> last;
  for (const std::string& line : lines) {
    const std::vector<absl::string_view> words = SplitWords(line);
    const auto found = std::ranges::find(words, key);
    double number = 0;
    if (words.end() - found > 1 && absl::SimpleAtod(found[1], &number)) last = number;
  }
  if (!last) throw std::runtime_error(absl::StrCat("it does not report ", key));
  return *last;
}

}  // namespace

UgiProbe::UgiProbe(const std::vector<std::string>& command) : child_(command, kPatience) {
  child_.Write("ugi\n");
  handshake_ = child_.ReadThrough("ugiok");
  launch_milliseconds_ = 1000 * SecondsSince(launched_);
}

bool UgiProbe::Offers(absl::string_view name, absl::string_view value) const {
  return std::ranges::any_of(handshake_, [&](const std::string& line) {
    return absl::StartsWithIgnoreCase(line, absl::StrCat("option name ", name, " type ")) &&
           (!absl::StrContains(line, " type combo ") ||
            absl::StrContains(line + " ", absl::StrCat(" var ", value, " ")));
  });
}

void UgiProbe::Set(absl::string_view name, absl::string_view value) {
  if (!Offers(name, value)) throw std::runtime_error(absl::StrCat("no option ", name, "=", value));
  child_.Write(absl::StrCat("setoption name ", name, " value ", value, "\n"));
}

double UgiProbe::LeavesPerSecond(absl::string_view fen) {
  // Goes deeper until a count is long enough to time. The next would take some sixty times as long.
  constexpr double kLongEnough = 0.04;
  constexpr int kDeepest = 10;
  constexpr double kWanted = 0.5;
  SetUp(fen);
  int depth = 3;
  double leaves = 0;
  double seconds = 0;
  while (seconds < kWanted) {
    const Clock::time_point start = Clock::now();
    child_.Write(absl::StrCat("go perft ", depth, "\n"));
    leaves += LastNumber(child_.ReadThrough("Nodes searched"), "searched:");
    const double taken = SecondsSince(start);
    const bool too_short = seconds == 0 && taken < kLongEnough && depth < kDeepest;
    seconds += taken;
    if (too_short) {
      ++depth;
      leaves = seconds = 0;
    }
  }
  return leaves / seconds;
}

double UgiProbe::NodesPerSecond(absl::string_view fen, std::chrono::milliseconds move_time) {
  SetUp(fen);
  const Clock::time_point start = Clock::now();
  child_.Write(absl::StrCat("go movetime ", move_time.count(), "\n"));
  const std::vector<std::string> lines = child_.ReadThrough("bestmove");
  const double seconds = SecondsSince(start);
  return LastNumber(lines, "nodes") / seconds;
}

double UgiProbe::StopMilliseconds() {
  // An engine that reads no input while it searches answers only when the time is up.
  constexpr std::chrono::milliseconds kMoveTime{1500};
  constexpr std::chrono::milliseconds kHeadStart{100};
  SetUp("");
  child_.Write(absl::StrCat("go movetime ", kMoveTime.count(), "\n"));
  std::this_thread::sleep_for(kHeadStart);
  const Clock::time_point start = Clock::now();
  child_.Write("stop\n");
  child_.ReadThrough("bestmove");
  const double milliseconds = 1000 * SecondsSince(start);
  if (2 * milliseconds > (kMoveTime - kHeadStart).count()) {
    throw std::runtime_error("it does not heed stop");
  }
  return milliseconds;
}

double UgiProbe::PeakResidentMib() const {
  const std::optional<double> peak = child_.PeakResidentMib();
  if (!peak) throw std::runtime_error("this system does not tell");
  return *peak;
}

void UgiProbe::SetUp(absl::string_view fen) {
  child_.Write(
      absl::StrCat("uginewgame\nposition ", fen.empty() ? "startpos" : "fen ", fen, "\nisready\n"));
  child_.ReadThrough("readyok");
}

}  // namespace starhop
