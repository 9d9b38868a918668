// Holds many three-player rooms on a starhop-gui of its own, times their moves, and then kills the
// server again and again to see whether a move is lost.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <queue>
#include <thread>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <boost/program_options.hpp>

#include "cli/flag_error.h"
#include "platform/process.h"
#include "tests/benchmarks/load_room.h"
#include "tests/client/mock_support.h"
#include "tests/gui/server_process.h"

namespace starhop::gui {
namespace {

using Rooms = std::vector<std::unique_ptr<LoadRoom>>;
using Seconds = std::chrono::duration<double>;

constexpr std::chrono::seconds kPace{2};

struct Plan {
  std::string server = "build/starhop-gui";
  int rooms = 1000;
  int opening = 60;
  int seconds = 60;
  int kills = 20;
};

template <class Test>
void AwaitAll(const Rooms& rooms, Test test) {
  const Moment deadline = Clock::now() + std::chrono::minutes(1);
  for (const auto& room : rooms) {
    while (!test(*room)) {
      if (Clock::now() > deadline) throw std::runtime_error("the server does not answer");
      PollLines(std::chrono::milliseconds(10));
    }
  }
}

// Each room is due a move every kPace, at a random phase of its own. It returns as the last is
// sent.
void ScheduleTurn(const Rooms& rooms, Seconds length, Random& random) {
  using Turn = std::pair<Moment, std::size_t>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
  const Moment start = Clock::now();
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    turns.emplace(start + std::chrono::round<Moment::duration>(kPace * random.Fraction()), room);
  }
  while (turns.top().first < start + length) {
    const auto [due, room] = turns.top();
    turns.pop();
    turns.emplace(due + kPace, room);
    while (Clock::now() < due) PollLines(due - Clock::now());
    rooms[room]->MoveDueAt(due);
  }
}

double PeakMebibytes(pid_t pid) {
  std::ifstream status(absl::StrFormat("/proc/%d/status", pid));
  for (std::string line; std::getline(status, line);) {
    if (absl::StartsWith(line, "VmHWM:")) return std::stod(line.substr(6)) / 1024;
  }
  throw std::runtime_error("the server has gone");
}

double CpuSeconds(pid_t pid) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
  return used.tv_sec + used.tv_nsec / 1e9;
}

void TimeMoves(const Plan& plan, const Rooms& rooms, pid_t server, Tally& tally, Random& random) {
  tally.delays.clear();
  const double cpu_before = CpuSeconds(server);
  ScheduleTurn(rooms, Seconds(plan.seconds), random);
  AwaitAll(rooms, std::mem_fn(&LoadRoom::is_quiet));
  std::vector<double> delays = tally.delays;
  if (delays.empty()) throw std::runtime_error("no move was timed");
  std::ranges::sort(delays);
  const auto at = [&](double share) { return delays[share * (delays.size() - 1)]; };
  const auto prompt = std::ranges::upper_bound(delays, 50.0) - delays.begin();
  double load = 0;
  getloadavg(&load, 1);
  absl::PrintF("%d rooms, %d connections, %d moves in %d s, load average %.2f\n", plan.rooms,
               plan.rooms * LoadRoom::kSeats, delays.size(), plan.seconds, load);
  absl::PrintF("Delivery to all seats (ms): median %.1f, 99%% %.1f, 99.9%% %.1f, worst %.1f\n",
               at(0.5), at(0.99), at(0.999), at(1));
  absl::PrintF("Within 50 ms: %.2f%%\n", 100.0 * prompt / delays.size());
  absl::PrintF("Server: %.0f%% of one core\n",
               100 * (CpuSeconds(server) - cpu_before) / plan.seconds);
}

bool RunLoad(const Plan& plan) {
  const Scratch scratch;
  auto server = std::make_unique<ServerProcess>(plan.server, scratch.Path("data"));
  Tally tally;
  Random random(1);
  Rooms rooms;
  for (int i = 0; i < plan.rooms; ++i) {
    rooms.push_back(std::make_unique<LoadRoom>(server->port(), i, tally));
  }
  AwaitAll(rooms, std::mem_fn(&LoadRoom::is_ready));

  // A longer game costs more to store, so the timing starts in the middle game.
  for (int ply = 0; ply < plan.opening; ++ply) {
    const Moment start = Clock::now();
    for (const auto& room : rooms) room->MoveDueAt(start);
    AwaitAll(rooms, std::mem_fn(&LoadRoom::is_quiet));
    std::this_thread::sleep_until(start + std::chrono::milliseconds(20));  // The limit on messages
  }
  TimeMoves(plan, rooms, server->pid(), tally, random);

  double peak = PeakMebibytes(server->pid());
  Seconds slowest_return{0};
  for (int kill = 0; kill < plan.kills; ++kill) {
    ScheduleTurn(rooms, kPace * (0.5 + 0.5 * random.Fraction()), random);
    peak = std::max(peak, PeakMebibytes(server->pid()));
    server.reset();
    AwaitAll(rooms, std::mem_fn(&LoadRoom::is_cut_off));
    const Moment start = Clock::now();
    server = std::make_unique<ServerProcess>(plan.server, scratch.Path("data"));
    for (const auto& room : rooms) room->Rejoin(server->port());
    AwaitAll(rooms, std::mem_fn(&LoadRoom::is_ready));
    slowest_return = std::max<Seconds>(slowest_return, Clock::now() - start);
  }
  absl::PrintF("Peak memory: %.0f MiB\n", peak);
  absl::PrintF("%d kills: %d of %d acknowledged moves lost; %d more were in flight\n", plan.kills,
               tally.lost, tally.acknowledged, tally.in_flight);
  absl::PrintF("Slowest restart with every player back in their seat: %.1f s\n",
               slowest_return.count());
  return tally.lost == 0;
}

}  // namespace
}  // namespace starhop::gui

int main(int argc, char** argv) try {
  namespace po = boost::program_options;
  starhop::gui::Plan plan;
  po::options_description flags("Flags");
  const auto add = [&](const char* name, auto& value, const char* help) {
    flags.add_options()(name, po::value(&value)->default_value(value), help);
  };
  add("server", plan.server, "The program");
  add("rooms", plan.rooms, "Of three connections each");
  add("opening", plan.opening, "Moves a room before the timing");
  add("seconds", plan.seconds, "Of timing");
  add("kills", plan.kills, "After the timing");
  flags.add_options()("help", "Print this text");
  po::variables_map given;
  po::store(po::parse_command_line(argc, argv, flags), given);
  po::notify(given);
  if (given.count("help") != 0) {
    std::cout << flags;
    return 0;
  }
  if (plan.rooms < 1) throw std::runtime_error("--rooms must be at least 1");
  starhop::RaiseFileLimit();
  return starhop::gui::RunLoad(plan) ? 0 : 1;
} catch (std::exception& error) {
  std::cerr << "load_benchmark: " << starhop::FlagErrorText(error) << "\n";
  return 2;
}
