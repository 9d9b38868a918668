#include "tuning/tune/commands.h"

#include <cstdio>

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "tuning/common/interrupt.h"
#include "tuning/learn/selfplay.h"
#include "tuning/learn/train.h"
#include "tuning/tune/flags.h"

namespace starhop {
namespace {

constexpr int kMostGames = 1'000'000'000;

template <class Job>
absl::Status ParseAndRun(Flags& flags, const Job& job, Reporter& reporter) {
  const absl::StatusOr<bool> go = flags.Parse();
  return go.ok() && *go ? Run(job, reporter) : go.status();
}

absl::Status SelfPlayCommand(Flags& flags, Reporter& reporter) {
  SelfPlay job;
  std::string shard = "1/1";
  std::string search = "auto";
  flags.AddText("out", job.out, "FILE", "The shard to write, or to go on with; name it *.games");
  flags.AddRules(job.rules);
  flags.AddNetwork("network", job.network, job.rules,
                   "Who plays: a network file, embedded or classical");
  flags.AddText("search", search, "KIND", "auto, alphabeta or mcts");
  flags.AddNumber("games", job.games, 1, kMostGames, "Games in all shards together");
  flags.AddNumber("nodes", job.nodes, 1, 100'000'000, "Nodes a move");
  flags.AddText("shard", shard, "K/N", "Play only the K-th of N equal shares");
  flags.AddSeed(job.seed);
  flags.AddThreads(job.threads);
  flags.AddCheck([&] {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(shard, absl::MaxSplits('/', 1));
    if (!absl::SimpleAtoi(parts.first, &job.shard) ||
        !absl::SimpleAtoi(parts.second, &job.shard_count) || job.shard < 1 ||
        job.shard > job.shard_count) {
      return Invalid("--shard cannot be ", Quoted(shard), "; expected K/N with K from 1 to N");
    }
    if (search == "alphabeta") job.search = SearchKind::kAlphaBeta;
    if (search == "mcts") job.search = SearchKind::kMcts;
    if (job.search != SearchKind::kAuto || search == "auto") return absl::OkStatus();
    return Invalid("--search cannot be ", Quoted(search), "; expected auto, alphabeta or mcts");
  });
  return ParseAndRun(flags, job, reporter);
}

void AddTrainingFlags(Flags& flags, Training& job) {
  flags.AddNumber("width", job.shape.width, 64, NetworkShape::kMaxWidth,
                  "First layer of a new network");
  flags.AddNumber("rows", job.shape.rows, 16, NetworkShape::kMaxRows,
                  "Second layer of a new network");
  flags.AddNumber("policy-width", job.shape.policy_width, 32, 256,
                  "How much of the first layer ranks moves");
  flags.AddNumber("epochs", job.schedule.epochs, 1, 10'000, "Passes over the data");
  flags.AddNumber("batch", job.schedule.batch, 1, 1 << 20, "Positions a step");
  flags.AddNumber("rate", job.schedule.rate, 0.0, 1.0, "The greatest learning rate");
  flags.AddNumber("weight-decay", job.schedule.weight_decay, 0.0, 1.0, "As a multiple of the rate");
  flags.AddNumber("policy-weight", job.schedule.policy_weight, 0.0, 10.0,
                  "Of the policy loss against the value loss");
  flags.AddNumber("hindsight", job.hindsight, 0.0, 1.0,
                  "How much of a label comes from a round later");
}

absl::Status TrainCommand(Flags& flags, Reporter& reporter) {
  Training job;
  std::string start;
  flags.AddText("out", job.out, "FILE", "The network to write");
  flags.AddShards(job.shards);
  flags.AddText("from", start, "FILE", "A network to start from, in place of a new one",
                /*optional=*/true);
  AddTrainingFlags(flags, job);
  flags.AddSeed(job.schedule.seed);
  flags.AddThreads(job.threads);
  flags.AddCheck([&] {
    if (start.empty()) return absl::OkStatus();
    absl::StatusOr<Network> network = ReadNetworkFile(start);
    if (network.ok()) job.start = std::make_shared<Network>(*network);
    return network.status();
  });
  return ParseAndRun(flags, job, reporter);
}

struct Command {
  absl::string_view name;
  absl::string_view usage;
  absl::string_view summary;
  absl::Status (*run)(Flags&, Reporter&);
};

constexpr Command kCommands[] = {
    {"selfplay", "--out FILE", "Play games to learn from", SelfPlayCommand},
    {"train", "--out FILE SHARD...", "Train a network on such games", TrainCommand},
};

void PrintHelp() {
  absl::PrintF("Usage: starhop-tune COMMAND [FLAG...]\n\nMakes Starhop stronger.\n\n");
  for (const Command& command : kCommands)
    absl::PrintF("  %-10s%s\n", command.name, command.summary);
  absl::PrintF(
      "\nstarhop-tune COMMAND --help lists its flags. To go on after an interruption, give the "
      "same\n"
      "command again.\n");
}

absl::Status Dispatch(const std::vector<std::string>& arguments) {
  std::vector<absl::string_view> names;
  for (const Command& command : kCommands) {
    names.push_back(command.name);
    if (command.name != arguments[0]) continue;
    Flags flags(
        absl::StrCat(command.name, " ", command.usage, " [FLAG...]\n\n", command.summary, "."),
        {arguments.begin() + 1, arguments.end()});
    Terminal terminal;
    Reporter reporter(terminal, CatchInterrupts().get_token());
    return command.run(flags, reporter);
  }
  return Invalid(Quoted(arguments[0]), " is not a command; expected ", Alternatives(names));
}

}  // namespace

int RunTune(const std::vector<std::string>& arguments, const std::string& version) {
  if (arguments.empty() || arguments[0] == "--help" || arguments[0] == "-h") {
    PrintHelp();
    return 0;
  }
  if (arguments[0] == "--version") {
    absl::PrintF("starhop-tune %s\n", version);
    return 0;
  }
  const absl::Status status = Dispatch(arguments);
  if (status.ok()) return 0;
  if (absl::IsCancelled(status)) {
    absl::FPrintF(stderr, "starhop-tune: interrupted; the same command goes on from here\n");
    return InterruptedStatus();
  }
  absl::FPrintF(stderr, "starhop-tune: %s\n", status.message());
  return 1;
}

}  // namespace starhop
