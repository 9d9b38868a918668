#include "tuning/learn/data_set.h"

#include <numeric>
#include <utility>

#include "base/text.h"

namespace starhop {
namespace {

constexpr int kBlocksPerHeldOut = 48;
constexpr std::size_t kMostHeldOut = 400'000;
constexpr std::size_t kChunkSamples = 1 << 20;

std::uint64_t DigestOf(const TrainingGame& game) {
  std::uint64_t digest = game.start.key();
  for (const SearchedTurn& turn : game.turns) {
    digest = Scramble(digest + (std::uint64_t{turn.played.code()} << 32 | turn.best.code()));
    for (const std::int16_t standing : turn.standings.value_or(Standings{}))
      digest = 31 * digest + standing;
  }
  return digest;
}

}  // namespace

absl::StatusOr<DataSet> DataSet::Open(const std::vector<std::filesystem::path>& shards,
                                      double td_lambda, bool for_roles) {
  DataSet data;
  data.shards_ = shards;
  data.td_lambda_ = td_lambda;
  Survey survey;
  for (std::uint32_t shard = 0; shard < shards.size(); ++shard)
    STARHOP_RETURN_IF_ERROR(data.Index(shard, survey));
  if (for_roles && survey.turns > 0) data.own_gain_ = survey.own_margins / survey.turns;
  for (const TrainingGame& game : survey.held_out)
    AppendSamples(game, td_lambda, data.held_out_, data.own_gain_);
  if (data.training_turns_ == 0 || data.held_out_.empty()) {
    return Invalid("the shards hold too few games; expected more than ", kGamesPerBlock);
  }
  return data;
}

void DataSet::Survey::Add(const TrainingGame& game, bool is_held_out) {
  if (is_held_out && held_out_turns < kMostHeldOut) {
    held_out.push_back(game);
    held_out_turns += game.turns.size();
  }
  if (!game.result) return;
  const double own = (*game.result)[game.own()];
  const double rivals = std::accumulate(game.result->begin(), game.result->end(), -own);
  own_margins += own - rivals / (game.start.players() - 1);
  turns += static_cast<double>(game.turns.size());
}

absl::Status DataSet::Index(std::uint32_t shard, Survey& survey) {
  absl::StatusOr<ShardReader> reader = ShardReader::Open(shards_[shard]);
  if (!reader.ok()) return reader.status();
  if (shard == 0) rules_ = reader->header().rules;
  if (reader->header().rules != rules_) {
    return Invalid(shards_[shard].string(), " has other rules than ", shards_[0].string(),
                   "; expected one rule set");
  }
  std::int64_t last_block = -1;
  std::int64_t repeats = 0;
  for (std::int64_t games = 0;; ++games) {
    const std::uint64_t offset = reader->offset();
    const std::optional<TrainingGame> game = reader->Next();
    if (!game) break;
    // By the block's place in its shard, so that a game held out once is always held out. A damaged
    // game keeps its place.
    const std::int64_t block = (games + reader->gaps()) / kGamesPerBlock;
    const bool is_held_out = block % kBlocksPerHeldOut == 0;
    const std::uint64_t digest = DigestOf(*game);
    const bool is_new = survey.digests.insert(digest).second;
    if (is_new) survey.Add(*game, is_held_out);
    if (!is_held_out) {
      if (std::exchange(last_block, block) != block) blocks_.push_back({offset, shard});
      Block& current = blocks_.back();
      if (is_new) training_turns_ += std::ssize(game->turns);
      if (!is_new) current.repeats |= 1 << current.games;
      ++current.games;
    }
    if (is_new) digest_ = Scramble(digest_ + digest);
    if (!is_new) ++repeats;
    if (reader->gaps() == 0)
      layout_digest_ = Scramble(layout_digest_ + offset + reader->header().seed);
  }
  STARHOP_RETURN_IF_ERROR(reader->status());
  if (reader->gaps() > 0) warnings_.push_back(reader->Damage());
  if (repeats > 0) {
    warnings_.push_back(absl::StrCat(shards_[shard].string(),
                                     ": repeats of earlier games are left out: ", repeats));
  }
  return absl::OkStatus();
}

absl::Status DataSet::Stream(
    Random& random, const std::function<absl::Status(std::span<const Segment>)>& use) const {
  std::vector<Block> blocks = blocks_;
  random.Shuffle(blocks);
  std::vector<Sample> chunk;
  for (const Block& block : blocks) {
    absl::StatusOr<ShardReader> reader = ShardReader::Open(shards_[block.shard]);
    if (!reader.ok()) return reader.status();
    reader->Seek(block.offset);
    for (int index = 0; index < block.games; ++index) {
      const std::optional<TrainingGame> game = reader->Next();
      STARHOP_RETURN_IF_ERROR(reader->status());
      if (!game)
        return Invalid(shards_[block.shard].string(), " has lost games since it was first read");
      if ((block.repeats >> index & 1) == 0) AppendSamples(*game, td_lambda_, chunk, own_gain_);
    }
    if (chunk.size() >= kChunkSamples || &block == &blocks.back()) {
      std::vector<Segment> segments = SplitIntoSegments(chunk, rules_.players);
      random.Shuffle(segments);
      STARHOP_RETURN_IF_ERROR(use(segments));
      chunk.clear();
    }
  }
  return absl::OkStatus();
}

}  // namespace starhop
