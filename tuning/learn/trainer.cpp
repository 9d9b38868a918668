#include "tuning/learn/trainer.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include <absl/strings/str_format.h>

#include "base/text.h"
#include "search/bytes.h"
#include "tuning/learn/backprop.h"

namespace starhop {
namespace {

constexpr char kCheckpointMagic[] = "STARHOPT";
constexpr std::uint16_t kCheckpointVersion = 2;
constexpr double kWarmUp = 0.02;

void PutFloats(std::string& bytes, std::span<const float> numbers) {
  for (const float number : numbers) Put(bytes, std::bit_cast<std::uint32_t>(number));
}

float GetFloat(ByteReader& reader) { return std::bit_cast<float>(reader.Get<std::uint32_t>()); }

void PutText(std::string& bytes, const std::string& text) {
  Put<std::uint8_t>(bytes, text.size());
  bytes += text;
}

std::string GetText(ByteReader& reader) {
  std::string text(reader.Get<std::uint8_t>(), 0);
  for (char& letter : text) letter = static_cast<char>(reader.Get<std::uint8_t>());
  return text;
}

NamedSettings SettingsOf(const DataSet& data, const Schedule& schedule, const NetworkShape& shape,
                         const std::string& origin) {
  NamedSettings settings = {{"data", absl::StrFormat("games with the digest %016x", data.digest())},
                            {"--hindsight", absl::StrCat(data.td_lambda())},
                            {"--epochs", absl::StrCat(schedule.epochs)},
                            {"--batch", absl::StrCat(schedule.batch)},
                            {"--rate", absl::StrCat(schedule.rate)},
                            {"--weight-decay", absl::StrCat(schedule.weight_decay)},
                            {"--policy-weight", absl::StrCat(schedule.policy_weight)},
                            {"--seed", absl::StrCat(schedule.seed)},
                            {"--width", absl::StrCat(shape.width)},
                            {"--policy-width", absl::StrCat(shape.policy_width)}};
  if (shape.reach_width > 0) settings["--reach-width"] = absl::StrCat(shape.reach_width);
  if (shape.has_roles) settings["--roles"] = "true";
  if (!origin.empty()) settings["--from"] = origin;
  return settings;
}

// All that a checkpoint of version 1 holds of its settings.
std::uint32_t RunId(const DataSet& data, const Schedule& schedule, const NetworkShape& shape) {
  return Checksum(absl::StrCat(data.layout_digest(), " ", schedule.epochs, " ", schedule.batch, " ",
                               schedule.rate, " ", schedule.weight_decay, " ",
                               schedule.policy_weight, " ", schedule.seed, " ", shape.width, " ",
                               shape.policy_width));
}

}  // namespace

Trainer::Trainer(const DataSet& data, const Schedule& schedule, const Model& start,
                 ThreadPool& threads, const std::string& origin)
    : data_(data),
      schedule_(schedule),
      threads_(threads),
      model_(start),
      mean_(start.shape()),
      variance_(start.shape()),
      gradients_(threads.size(), mean_),
      settings_(SettingsOf(data, schedule, start.shape(), origin)) {}

absl::Status Trainer::RunEpoch(const std::function<bool(double)>& on_progress) {
  Random random(schedule_.seed, history_.size() + 1);
  double seen = 0;
  double loss = 0;
  STARHOP_RETURN_IF_ERROR(data_.Stream(random, [&](std::span<const Segment> chunk) {
    while (!chunk.empty()) {
      std::size_t size = 0;
      for (const double full = seen + schedule_.batch; seen < full && size < chunk.size();) {
        seen += static_cast<double>(chunk[size++].size());
      }
      const double epochs =
          static_cast<double>(history_.size()) + seen / static_cast<double>(data_.training_turns());
      const double progress = std::min(1.0, epochs / schedule_.epochs);
      loss += TrainBatch(chunk.first(size), random.Next(), progress);
      chunk = chunk.subspan(size);
      if (!on_progress(progress)) return absl::CancelledError();
    }
    return absl::OkStatus();
  }));
  history_.push_back(MeasureHeldOut());
  history_.back().training_value = static_cast<float>(loss / seen);
  return absl::OkStatus();
}

double Trainer::TrainBatch(std::span<const Segment> batch, std::uint64_t seed, double progress) {
  std::vector<double> losses(threads_.size());
  threads_.Run([&](int thread) {
    ExampleBuilder builder(data_.rules(), model_.shape());
    double loss = 0;
    for (std::size_t i = thread; i < batch.size(); i += threads_.size()) {
      // The policy costs most, so it gets a random half of the examples.
      Random random(seed, i);
      const bool mirrored = data_.rules().players == 2 && random.Below(2) == 0;
      builder.Prepare(batch[i], mirrored, random.Next());
      loss +=
          Judge(model_, builder, static_cast<float>(schedule_.policy_weight), &gradients_[thread])
              .value_loss;
    }
    losses[thread] = loss;
  });

  const double rate = schedule_.rate * std::min(progress / kWarmUp, (1 - progress) / (1 - kWarmUp));
  threads_.Run([&](int thread) {
    for (int index = 0; index < Model::kPartCount; ++index) {
      const auto part = static_cast<Model::Part>(index);
      const std::size_t vectors = model_[part].size() / 16;
      const std::size_t first = vectors * thread / threads_.size() * 16;
      const std::size_t size = vectors * (thread + 1) / threads_.size() * 16 - first;
      float* gradient = gradients_[0][part].data() + first;
      for (Model& other : std::span(gradients_).subspan(1)) {
        const std::span<float> share = other[part].subspan(first, size);
        std::transform(share.begin(), share.end(), gradient, gradient, std::plus());
        std::ranges::fill(share, 0.0F);
      }
      const bool decays =
          part == Model::kInputs || part == Model::kPolicy || part == Model::kReachInputs;
      const AdamStep step{static_cast<float>(rate),
                          decays ? static_cast<float>(rate * schedule_.weight_decay) : 0,
                          Model::Limit(part)};
      TakeStep(step, model_[part].subspan(first, size), gradient, mean_[part].data() + first,
               variance_[part].data() + first);
    }
  });
  return std::accumulate(losses.begin(), losses.end(), 0.0);
}

EpochLosses Trainer::MeasureHeldOut() const {
  ExampleBuilder builder(data_.rules(), model_.shape());
  double value = 0;
  double policy = 0;
  double hits = 0;
  for (const Segment segment : SplitIntoSegments(data_.held_out(), data_.rules().players)) {
    builder.Prepare(segment, /*mirrored=*/false, /*with_policy=*/~std::uint64_t{0});
    const Judgement judgement = Judge(model_, builder, 0, nullptr);
    value += judgement.value_loss;
    policy += judgement.policy_loss;
    hits += judgement.best_ranked_first;
  }
  const auto mean = [&](double sum) {
    return static_cast<float>(sum / static_cast<double>(data_.held_out().size()));
  };
  return {0, mean(value), mean(policy), mean(hits)};
}

std::string Trainer::Checkpoint() const {
  std::string bytes = kCheckpointMagic;
  Put(bytes, kCheckpointVersion);
  Put<std::uint8_t>(bytes, settings_.size());
  for (const auto& [name, value] : settings_) {
    PutText(bytes, name);
    PutText(bytes, value);
  }
  Put<std::uint16_t>(bytes, history_.size());
  for (const EpochLosses& epoch : history_) {
    PutFloats(bytes, std::array{epoch.training_value, epoch.held_out_value, epoch.held_out_policy,
                                epoch.held_out_first_choice});
  }
  for (const Model* model : {&model_, &mean_, &variance_}) PutFloats(bytes, model->all());
  Put(bytes, Checksum(bytes));
  return bytes;
}

absl::Status Trainer::Restore(absl::string_view checkpoint) {
  absl::StatusOr<ByteReader> reader =
      OpenSealed(checkpoint, kCheckpointMagic, kCheckpointVersion, "training checkpoint");
  if (!reader.ok()) return reader.status();
  if (VersionOf(checkpoint, kCheckpointMagic) == 1) {
    if (reader->Get<std::uint32_t>() != RunId(data_, schedule_, model_.shape())) {
      return Invalid("it is from a run with other data, or another --epochs, --batch, --rate, ",
                     "--weight-decay, --policy-weight, --seed, --width or --policy-width");
    }
  } else {
    NamedSettings stored;
    for (int count = reader->Get<std::uint8_t>(); count > 0; --count) {
      const std::string name = GetText(*reader);
      stored[name] = GetText(*reader);
    }
    if (const std::string changes = ChangedSettings(stored, settings_); !changes.empty()) {
      return Invalid("it is from a run whose ", changes);
    }
  }
  history_.resize(reader->Get<std::uint16_t>());
  for (EpochLosses& epoch : history_) {
    epoch = {GetFloat(*reader), GetFloat(*reader), GetFloat(*reader), GetFloat(*reader)};
  }
  for (Model* model : {&model_, &mean_, &variance_}) {
    for (float& weight : model->all()) weight = GetFloat(*reader);
  }
  return reader->ReadExactlyAll() ? absl::OkStatus()
                                  : Invalid("its length does not fit this network");
}

}  // namespace starhop
