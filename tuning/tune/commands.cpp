#include "tuning/tune/commands.h"

#include <limits>

#include <absl/strings/str_split.h>

#include "tuning/learn/calibration.h"
#include "tuning/learn/fit.h"
#include "tuning/match/records/match_tag.h"
#include "tuning/tune/ladder.h"
#include "tuning/tune/loop.h"
#include "tuning/tune/loop_defaults.h"
#include "tuning/tune/spsa.h"

namespace starhop {
namespace {

constexpr int kMostGames = 1'000'000'000;
constexpr int kMostNodes = 100'000'000;

template <class Job>
absl::Status ParseAndRun(Flags& flags, const Job& job, Reporter& reporter) {
  const absl::StatusOr<bool> go = flags.Parse();
  return go.ok() && *go ? Run(job, reporter) : go.status();
}

void AddPlayingFlags(Flags& flags, SelfPlay& job) {
  flags.AddRules(job.rules);
  flags.AddNetwork("network", job.network, job.rules,
                   "Who plays: a network file, embedded or classical");
  flags.AddNumber("games", job.games, 1, kMostGames, "Games to play");
  flags.AddNumber("nodes", job.nodes, 1, kMostNodes, "Nodes a move");
  flags.AddParsed(
      "search", "auto", "KIND", "auto, alphabeta or mcts", [&job](const std::string& kind) {
        if (kind == "alphabeta") job.search = SearchKind::kAlphaBeta;
        if (kind == "mcts") job.search = SearchKind::kMcts;
        if (job.search != SearchKind::kAuto || kind == "auto") return absl::OkStatus();
        return Invalid("--search cannot be ", Quoted(kind), "; expected auto, alphabeta or mcts");
      });
  flags.AddSeed(job.seed);
  flags.AddThreads(job.threads);
}

void AddTdLambda(Flags& flags, double& td_lambda) {
  flags.AddNumber("hindsight", td_lambda, 0.0, 1.0, "How much of a label comes from a round later");
}

void AddTrainingFlags(Flags& flags, Training& job) {
  flags.AddNumber("width", job.shape.width, 64, NetworkShape::kMaxWidth,
                  "The layer of a new network");
  flags.AddNumber("policy-width", job.shape.policy_width, 32, 256,
                  "How much of that layer ranks moves");
  flags.AddNumber("reach-width", job.shape.reach_width, 64, 256,
                  "Adds a layer that sees what marbles can reach, if there is none");
  flags.AddParsed("roles", "", "BOOL",
                  "true makes a network tell its own seat from its rivals', if it does not yet",
                  [&job](const std::string& text) {
                    if (text.empty() || absl::SimpleAtob(text, &job.adds_roles))
                      return absl::OkStatus();
                    return Invalid("--roles cannot be ", Quoted(text), "; expected true or false");
                  });
  flags.AddNumber("epochs", job.schedule.epochs, 1, 10'000, "Passes over the data");
  flags.AddNumber("batch", job.schedule.batch, 1, 1 << 20, "Positions a step");
  flags.AddNumber("rate", job.schedule.rate, 0.0, 1.0, "The greatest learning rate");
  flags.AddNumber("weight-decay", job.schedule.weight_decay, 0.0, 1.0, "As a multiple of the rate");
  flags.AddNumber("policy-weight", job.schedule.policy_weight, 0.0, 10.0,
                  "Of the policy loss against the value loss");
  AddTdLambda(flags, job.td_lambda);
}

void AddArenaFlags(Flags& flags, DuelSetup& setup, const std::string& program,
                   const std::string& limit) {
  setup.engine = SiblingProgram(program);
  flags.AddText("engine", setup.engine, "PROGRAM", "The engine that plays the matches");
  flags.AddPairs("option", "An option for both sides; repeatable",
                 [&setup](const std::string& name, const std::string& value) {
                   setup.options.emplace_back(name, value);
                   return absl::OkStatus();
                 });
  flags.AddParsed("limit", limit, "LIMIT", "In matches: nodes=N a move, or tc=SECONDS+INCREMENT",
                  [&setup](const std::string& text) { return setup.SetLimit(text); });
}

}  // namespace

absl::Status SelfPlayCommand(Flags& flags, Reporter& reporter) {
  SelfPlay job;
  flags.AddText("out", job.out, "FILE", "The shard to write, or to go on with; name it *.games");
  AddPlayingFlags(flags, job);
  flags.AddParsed("shard", "1/1", "K/N", "Play only the K-th of N shares of the games",
                  [&job](const std::string& text) {
                    const absl::StatusOr<match::Shard> shard = match::ParseShard(text);
                    if (!shard.ok()) return shard.status();
                    job.shard = shard->number;
                    job.shard_count = shard->count;
                    return absl::OkStatus();
                  });
  return ParseAndRun(flags, job, reporter);
}

absl::Status FitCommand(Flags& flags, Reporter& reporter) {
  Fitting job;
  flags.AddFiles(job.shards, ".games");
  AddTdLambda(flags, job.td_lambda);
  return ParseAndRun(flags, job, reporter);
}

absl::Status TrainCommand(Flags& flags, Reporter& reporter) {
  Training job;
  flags.AddText("out", job.out, "FILE", "The network to write");
  flags.AddFiles(job.shards, ".games");
  flags.AddParsed("from", "", "FILE", "A network to start from, in place of a new one",
                  [&job](const std::string& path) {
                    return path.empty() ? absl::OkStatus() : ReadNetworkFile(path, job.start);
                  });
  AddTrainingFlags(flags, job);
  flags.AddNumber<std::uint64_t>("seed", job.schedule.seed, 0,
                                 std::numeric_limits<std::int64_t>::max(),
                                 "Decides the first weights and the order of the data");
  flags.AddThreads(job.threads);
  return ParseAndRun(flags, job, reporter);
}

absl::Status ChancesCommand(Flags& flags, Reporter& reporter) {
  Calibration job;
  flags.AddFiles(job.records, ".pgn");
  flags.AddParsed("plot", "", "FILE", "Draw the calibration, as SVG",
                  [&job](const std::string& path) {
                    job.plot = path;
                    return absl::OkStatus();
                  });
  return ParseAndRun(flags, job, reporter);
}

absl::Status SpsaCommand(Flags& flags, Reporter& reporter) {
  Spsa job;
  flags.AddText("state", job.state_path, "FILE", "Where the run keeps its place");
  flags.AddParsed(
      "parameters", "", "A,B,...", "The options to tune", [&job](const std::string& names) {
        job.parameters = absl::StrSplit(names, absl::ByAnyChar(", "), absl::SkipEmpty());
        return job.parameters.empty()
                   ? Invalid(
                         "--parameters is missing; expected names such as WidthBase,HistoryWeight")
                   : absl::OkStatus();
      });
  flags.AddRules(job.setup.rules);
  AddArenaFlags(flags, job.setup, "starhop-tunable", "nodes=5000");
  flags.AddNumber("iterations", job.iterations, 1, kMostGames, "Matches to play");
  flags.AddNumber("rounds", job.rounds, 1, match::kMostRounds, "Openings a match");
  flags.AddNumber("nudge", job.nudge, 0.001, 0.5, "The last nudge, as a share of each range");
  flags.AddNumber("rate", job.rate, 0.0, 1.0, "The last step, in nudges for each game won");
  flags.AddSeed(job.seed);
  flags.AddThreads(job.setup.concurrency);
  return ParseAndRun(flags, job, reporter);
}

absl::Status LoopCommand(Flags& flags, Reporter& reporter) {
  Loop job;
  flags.AddText("dir", job.folder, "FOLDER", "For the games, the networks and the run's place");
  AddPlayingFlags(flags, job.selfplay);
  AddTrainingFlags(flags, job.training);
  flags.AddNumber("cycles", job.cycles, 1, Loop::kMostCycles,
                  "Training runs a generation; by default one for each 6,000 games");
  flags.AddNumber("window", job.window, 1, 10'000, "Cycles of games that training reads");
  flags.AddNumber("warm-up", job.warm_up, 0, 100'000, "Generations of quick games to begin with");
  AddArenaFlags(flags, job.setup, "starhop", "nodes=2000");
  flags.AddNumber("gain", job.gain, 1.0, 400.0, "The Elo that the SPRT tells from none");
  flags.AddNumber("test-rounds", job.most_rounds, 1, match::kMostRounds,
                  "After these, an SPRT counts as lost");
  flags.AddNumber("generations", job.generations, 1, 100'000, "Stop after this many");
  flags.AddNumber("patience", job.patience, 1, 100'000,
                  "Or after this many in a row that are not promoted");
  flags.AddNote(
      "From classical, --warm-up is 2 unless --nodes is given. With three players or more,\n"
      "--limit is nodes=300. A run that has begun keeps its own values.");
  flags.AddCheck([&flags, &job] {
    job.setup.rules = job.selfplay.rules;
    job.setup.concurrency = job.training.threads = job.selfplay.threads;
    return SettleDefaults(flags, job);
  });
  return ParseAndRun(flags, job, reporter);
}

absl::Status LevelsCommand(Flags& flags, Reporter& reporter) {
  Ladder job;
  flags.AddText("dir", job.folder, "FOLDER", "For the games, the plot and the table");
  flags.AddParsed(
      "scale", "dial", "SCALE", "dial for a first table; level or elo to check or refine one",
      [&job](const std::string& scale) {
        if (scale == "level") job.scale = Ladder::Scale::kLevel;
        if (scale == "elo") job.scale = Ladder::Scale::kElo;
        if (job.scale != Ladder::Scale::kDial || scale == "dial") return absl::OkStatus();
        return Invalid("--scale cannot be ", Quoted(scale), "; expected dial, level or elo");
      });
  flags.AddNumber("from", job.from, 0, 100'000, "The lowest rung; by default the scale's");
  flags.AddNumber("to", job.to, 0, 100'000, "The highest rung; by default the scale's");
  flags.AddNumber("step", job.step, 1, 100'000, "Between rungs; by default 100, 4 or 250");
  flags.AddRules(job.setup.rules);
  AddArenaFlags(flags, job.setup, "starhop-tunable", absl::StrCat("nodes=", kMostNodes));
  flags.AddNumber("rounds", job.rounds, 1, match::kMostRounds,
                  "Openings between the lowest rungs, and down to a thirtieth between the highest");
  flags.AddSeed(job.seed);
  flags.AddThreads(job.setup.concurrency);
  return ParseAndRun(flags, job, reporter);
}

}  // namespace starhop
