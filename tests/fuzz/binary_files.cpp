// A letter, then a network, a shard or a checkpoint. Checksums are put right, so that the parsers
// behind them are reached.
#include "engine/movegen.h"
#include "search/bytes.h"
#include "search/player.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"
#include "tuning/learn/backprop.h"
#include "tuning/learn/trainer.h"

namespace starhop::fuzz::binary_files {
namespace {

constexpr NetworkShape Smallest(int players) { return {players, 64, 32, players == 2 ? 0 : 64}; }

std::string Sealed(absl::string_view body) {
  std::string bytes(body);
  Put(bytes, Checksum(body));
  return bytes;
}

// A whole network is too long to be found by chance, so a short input is repeated as its weights.
void TryWeights(absl::string_view input) {
  const int choice = TakeByte(input);
  const Rules rules{.players = kPlayerCounts[choice % kPlayerCounts.size()]};
  if (input.empty() || input.size() > 16) return;
  const std::size_t header = Smallest(rules.players).reach_width > 0 ? 22 : 20;
  std::string bytes = NetworkBytes(Network(rules, Smallest(rules.players)));
  bytes.resize(bytes.size() - sizeof(std::uint32_t));
  for (std::size_t i = header; i < bytes.size(); ++i) bytes[i] = input[i % input.size()];
  absl::StatusOr<Network> network = ParseNetwork(Sealed(bytes));
  if (!Succeeded(network.status())) return;

  static Player player;
  Require(player.SetHashSize(1).ok(), "there is memory");
  player.NewGame();
  player.SetNetwork(std::make_shared<Network>(*std::move(network)));
  player.settings().search = choice < 128 ? SearchKind::kAlphaBeta : SearchKind::kMcts;
  const Position start(rules);
  Require(IsLegal(start, player.Search(start, {.nodes = 200}).lines[0].moves[0]),
          "any network plays a legal move");
}

std::string WithRecordsSealed(absl::string_view input) {
  constexpr std::size_t kMagicAndVersion = 10;
  std::string bytes(input.substr(0, kMagicAndVersion));
  input.remove_prefix(bytes.size());
  while (input.size() >= 8) {
    const std::size_t size = ByteReader(input).Get<std::uint32_t>();
    if (size > input.size() - 8) break;
    absl::StrAppend(&bytes, input.substr(0, 4), Sealed(input.substr(4, size)));
    input.remove_prefix(size + 8);
  }
  return absl::StrCat(bytes, input);
}

void TryShard(absl::string_view input) {
  absl::StatusOr<ShardReader> reader = ShardReader::Open(FileWith(WithRecordsSealed(input)));
  if (!Succeeded(reader.status())) return;
  const Rules& rules = reader->header().rules;
  std::vector<Sample> samples;
  while (const auto game = reader->Next()) AppendSamples(*game, kUsualTdLambda, samples);
  Succeeded(reader->status());
  if (samples.empty()) return;
  const Model model(Smallest(rules.players));
  Model gradient = model;
  ExampleBuilder builder(rules, model.shape());
  for (const Segment segment : SplitIntoSegments(samples, rules.players)) {
    builder.Prepare(segment, /*mirrored=*/rules.players == 2, /*with_policy=*/~std::uint64_t{0});
    Require(std::isfinite(Judge(model, builder, 1, &gradient).value_loss), "a loss is a number");
  }
}

void TryCheckpoint(absl::string_view input) {
  static const DataSet kData = DataSet::Open({STARHOP_TEST_DATA "/shard-v1.games"}, 0.5).value();
  static ThreadPool threads;
  static Trainer trainer(kData, {}, Model(Smallest(kData.rules().players)), threads);
  Succeeded(trainer.Restore(Sealed(input)));
}

}  // namespace

void Try(absl::string_view input) {
  const int kind = TakeByte(input);
  if (kind == 'W') return TryWeights(input);
  if (kind == 'S') return TryShard(input);
  if (kind == 'C') return TryCheckpoint(input);
  Succeeded(ParseNetwork(Sealed(input)).status());
}

}  // namespace starhop::fuzz::binary_files
