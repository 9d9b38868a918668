#include "tuning/learn/selfplay.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include <absl/strings/str_format.h>

#include "base/text.h"
#include "engine/record.h"
#include "platform/files.h"
#include "search/eval/network_library.h"
#include "search/thread_pool.h"
#include "tuning/learn/changed_settings.h"
#include "tuning/learn/training_game.h"

namespace starhop {
namespace {

// Shards on many machines must agree without being told.
constexpr std::uint64_t kShardsSeed = 1;

NamedSettings SettingsOf(const ShardHeader& header) {
  return {{"--players or --rule", RulesText(header.rules)},
          {"--seed", absl::StrCat(header.seed)},
          {"--nodes", absl::StrCat(header.nodes)},
          {"--network", NetworkText(header.network_checksum)},
          {"--search", SearchText(static_cast<SearchKind>(header.search))}};
}

// A shard begun with the embedded network must be able to go on after a stronger one is embedded.
// The first release's are still there, for the levels.
const Network* NetworkToPlay(const SelfPlay& job) {
  const NetworkLibrary embedded;
  const auto checksum = [](const Network* of) { return of == nullptr ? 0 : of->checksum; };
  const Network* asked = job.network.get();
  const Network* earlier = embedded.ForLevels(job.rules, EvalKind::kAuto);
  const absl::StatusOr<ShardReader> begun = ShardReader::Open(job.out);
  const bool goes_on = begun.ok() && begun->header().network_checksum == checksum(earlier) &&
                       checksum(asked) == checksum(embedded.Strongest(job.rules, EvalKind::kAuto));
  return goes_on ? earlier : asked;
}

// The shard being written, and which games it still lacks. Threads share it.
class ShardWriter {
 public:
  ShardWriter(const SelfPlay& job, AppendFile file, Reporter& reporter)
      : job_(job),
        file_(std::move(file)),
        reporter_(reporter),
        done_(job.games),
        next_(job.shard - 1) {}

  // Also settles the header's seed, if none was given.
  absl::Status Resume(ShardHeader& header) {
    if (file_.size() == 0) {
      if (!job_.seed && job_.shard_count == 1) header.seed = reporter_.DrawSeed();
      return file_.Append(HeaderBytes(header));
    }
    absl::StatusOr<ShardReader> reader = ShardReader::Open(job_.out);
    if (!reader.ok()) return reader.status();
    if (!job_.seed) header.seed = reader->header().seed;
    if (reader->header() != header) {
      return Refusal(ChangedSettings(SettingsOf(reader->header()), SettingsOf(header)));
    }
    while (const std::optional<TrainingGame> game = reader->Next()) {
      if (std::int64_t{game->number} % job_.shard_count != job_.shard - 1) {
        return Refusal(absl::StrCat("--shard was not ", job_.shard, "/", job_.shard_count));
      }
      if (game->number >= done_.size() || done_[game->number]) continue;
      done_[game->number] = true;
      Count(*game);
    }
    STARHOP_RETURN_IF_ERROR(reader->status());
    if (reader->gaps() > 0) reporter_.Say(reader->Damage() + "; their games are played again");
    reporter_.Begin(games_);
    // Other damage stays where it is, since readers pass over it.
    return reader->EndsInTornRecord() ? file_.Truncate(static_cast<std::int64_t>(reader->offset()))
                                      : absl::OkStatus();
  }

  std::optional<std::uint32_t> NextNumber() {
    const std::lock_guard lock(mutex_);
    while (next_ < job_.games && done_[next_]) next_ += job_.shard_count;
    if (next_ >= job_.games || !status_.ok() || reporter_.should_stop()) return std::nullopt;
    return std::exchange(next_, next_ + job_.shard_count);
  }

  void Add(const TrainingGame& game) {
    const std::string bytes = GameBytes(game);
    const std::lock_guard lock(mutex_);
    unwritten_ += bytes;
    Count(game);
    // Waiting for the disk after every game would cost as much as playing it.
    if (unwritten_.size() > 1 << 15) status_.Update(file_.Append(std::exchange(unwritten_, "")));
    reporter_.Show(games_, (job_.games - job_.shard) / job_.shard_count + 1, "games");
  }

  absl::Status Finish() {
    STARHOP_RETURN_IF_ERROR(status_);
    STARHOP_RETURN_IF_ERROR(file_.Append(unwritten_));
    reporter_.Say(absl::StrCat(job_.out, ": ", games_, " games, ", turns_, " positions"));
    return reporter_.should_stop() ? absl::CancelledError() : absl::OkStatus();
  }

 private:
  absl::Status Refusal(absl::string_view change) const {
    return Invalid(job_.out, " is from a run whose ", change,
                   "; give the same flags, or a new file");
  }

  void Count(const TrainingGame& game) {
    ++games_;
    turns_ += std::ssize(game.turns);
  }

  const SelfPlay& job_;
  std::mutex mutex_;
  AppendFile file_;
  Reporter& reporter_;
  std::vector<bool> done_;
  std::int64_t next_;
  std::int64_t games_ = 0;
  std::int64_t turns_ = 0;
  std::string unwritten_;
  absl::Status status_;
};

}  // namespace

std::string SearchText(SearchKind search) {
  if (search == SearchKind::kAuto) return "auto";
  return search == SearchKind::kAlphaBeta ? "alphabeta"
         : search == SearchKind::kMcts    ? "mcts"
                                          : "another";
}

std::string NetworkText(std::uint32_t checksum) {
  return checksum == 0 ? "classical" : absl::StrFormat("the network %08x", checksum);
}

absl::Status Run(const SelfPlay& job, Reporter& reporter) {
  std::shared_ptr<const Network> network;
  if (const Network* chosen = NetworkToPlay(job)) {
    absl::StatusOr<Network> adapted = ForRules(*chosen, job.rules);
    if (!adapted.ok()) return adapted.status();
    network = std::make_shared<Network>(*std::move(adapted));
  }
  ShardHeader header{job.rules, job.seed.value_or(kShardsSeed),
                     static_cast<std::uint32_t>(job.nodes), network ? network->checksum : 0,
                     static_cast<std::uint8_t>(job.search)};
  header.rules.round_limit = 0;
  absl::StatusOr<AppendFile> file = AppendFile::Open(job.out);
  if (!file.ok()) return file.status();
  ShardWriter writer(job, *std::move(file), reporter);
  reporter.Begin(0);
  STARHOP_RETURN_IF_ERROR(writer.Resume(header));

  ThreadPool threads;
  STARHOP_RETURN_IF_ERROR(threads.Resize(job.threads));
  threads.Run([&](int /*thread*/) {
    Player player;
    player.SetHashSize(1 + job.nodes / 4000).IgnoreError();
    player.settings().search = job.search;
    player.settings().eval = network ? EvalKind::kNetwork : EvalKind::kClassical;
    if (network) player.SetNetwork(network);
    while (const std::optional<std::uint32_t> number = writer.NextNumber()) {
      writer.Add(PlayTrainingGame(player, header, *number));
    }
  });
  return writer.Finish();
}

}  // namespace starhop
