#include "tuning/learn/data_set.h"

#include "engine/text.h"

namespace starhop {
namespace {

constexpr int kGamesPerBlock = 16;
constexpr int kBlocksPerHeldOut = 48;
constexpr std::size_t kMostHeldOut = 400'000;
constexpr std::size_t kChunkSamples = 1 << 20;

}  // namespace

absl::StatusOr<DataSet> DataSet::Open(const std::vector<std::filesystem::path>& shards,
                                      double hindsight) {
  DataSet data;
  data.shards_ = shards;
  data.hindsight_ = hindsight;
  for (std::uint32_t shard = 0; shard < shards.size(); ++shard)
    STARHOP_RETURN_IF_ERROR(data.Index(shard));
  if (data.blocks_.empty() || data.held_out_.empty()) {
    return Invalid("the shards hold too few games; expected more than ", kGamesPerBlock);
  }
  return data;
}

absl::Status DataSet::Index(std::uint32_t shard) {
  absl::StatusOr<ShardReader> reader = ShardReader::Open(shards_[shard]);
  if (!reader.ok()) return reader.status();
  if (shard == 0) rules_ = reader->header().rules;
  if (reader->header().rules != rules_) {
    return Invalid(shards_[shard].string(), " has other rules than ", shards_[0].string(),
                   "; expected one rule set");
  }
  bool holding_out = false;
  for (int games = 0;; ++games) {
    const std::uint64_t offset = reader->offset();
    const std::optional<TrainingGame> game = reader->Next();
    if (!game) break;
    if (games % kGamesPerBlock == 0) {
      // By the block's place in its shard, so that a game held out once is always held out.
      const int block = games / kGamesPerBlock;
      holding_out = block % kBlocksPerHeldOut == 0;
      if (!holding_out) blocks_.push_back({offset, shard});
    }
    if (!holding_out) training_turns_ += std::ssize(game->turns);
    if (holding_out && held_out_.size() < kMostHeldOut) AppendSamples(*game, hindsight_, held_out_);
    fingerprint_ = Scramble(fingerprint_ + offset + reader->header().seed);
  }
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(shards_[shard], error);
  if (!error && size > reader->offset()) {
    warnings_.push_back(absl::StrCat(shards_[shard].string(), ": the last ",
                                     size - reader->offset(),
                                     " bytes are cut short or damaged, and left out"));
  }
  return absl::OkStatus();
}

absl::Status DataSet::Stream(
    Random& random, const std::function<absl::Status(std::span<const Stretch>)>& use) const {
  std::vector<Block> blocks = blocks_;
  random.Shuffle(blocks);
  std::vector<Sample> chunk;
  for (const Block& block : blocks) {
    absl::StatusOr<ShardReader> reader = ShardReader::Open(shards_[block.shard]);
    if (!reader.ok()) return reader.status();
    reader->Seek(block.offset);
    for (int games = 0; games < kGamesPerBlock; ++games) {
      if (const std::optional<TrainingGame> game = reader->Next())
        AppendSamples(*game, hindsight_, chunk);
    }
    if (chunk.size() >= kChunkSamples || &block == &blocks.back()) {
      std::vector<Stretch> stretches = SplitIntoStretches(chunk, rules_.players);
      random.Shuffle(stretches);
      STARHOP_RETURN_IF_ERROR(use(stretches));
      chunk.clear();
    }
  }
  return absl::OkStatus();
}

}  // namespace starhop
