#include "tuning/learn/train.h"

#include <sstream>

#include <absl/strings/str_format.h>

#include "base/text.h"
#include "platform/files.h"
#include "tuning/stats/svg_chart.h"

namespace starhop {
namespace {

absl::StatusOr<Model> StartingModel(const Training& job, const Rules& rules) {
  NetworkShape shape = job.shape;
  shape.players = rules.players;
  STARHOP_RETURN_IF_ERROR(shape.Check());
  Random random(job.schedule.seed);
  if (!job.start) return Model::Untrained(rules, shape, random);
  const absl::StatusOr<Network> start = ForRules(*job.start, rules);
  if (!start.ok()) return start.status();
  Model model = Model::FromNetwork(*start);
  const int own_reach = start->shape.reach_width;
  if (shape.reach_width == 0 || shape.reach_width == own_reach) return model;
  if (own_reach == 0) return model.WithReach(shape.reach_width, random);
  return Invalid("--reach-width cannot be ", shape.reach_width, "; the network to start from has ",
                 own_reach);
}

absl::Status Resume(Trainer& trainer, const std::string& checkpoint, Reporter& reporter) {
  if (!std::filesystem::exists(checkpoint)) return absl::OkStatus();
  absl::StatusOr<std::ifstream> file = OpenToRead(checkpoint);
  if (!file.ok()) return file.status();
  std::ostringstream bytes;
  bytes << file->rdbuf();
  if (const absl::Status status = trainer.Restore(bytes.str()); !status.ok()) {
    return Invalid("cannot go on from ", checkpoint, ": ", status.message(),
                   "; give the same flags and files, or delete it to start afresh");
  }
  reporter.Say(absl::StrCat("Going on after epoch ", trainer.history().size()));
  return absl::OkStatus();
}

std::string LossPlot(const std::vector<EpochLosses>& history) {
  Chart chart{.title = "Value loss",
              .x_label = "Epoch",
              .y_label = "Loss",
              .curves = {{"Training"}, {"Held out"}}};
  for (const EpochLosses& losses : history) {
    const auto epoch = static_cast<double>(chart.curves[0].points.size() + 1);
    chart.curves[0].points.push_back({epoch, losses.training_value});
    chart.curves[1].points.push_back({epoch, losses.held_out_value});
  }
  return SvgOf(chart);
}

}  // namespace

absl::Status Run(const Training& job, Reporter& reporter) {
  // As in `train --out data/*.games`, where the name of the network was forgotten.
  if (std::filesystem::is_regular_file(job.out) && ShardReader::Open(job.out).ok()) {
    return Invalid(job.out, " holds games, which would be lost; give --out another file");
  }
  STARHOP_RETURN_IF_ERROR(CheckWritable(job.out));
  const bool has_roles = job.start && job.start->shape.has_roles;
  const absl::StatusOr<DataSet> data =
      DataSet::Open(job.shards, job.td_lambda, job.adds_roles || has_roles);
  if (!data.ok()) return data.status();
  for (const std::string& warning : data->warnings()) reporter.Say(warning);
  reporter.Say(absl::StrCat(data->training_turns(), " positions to learn from, ",
                            data->held_out().size(), " held out"));
  absl::StatusOr<Model> start = StartingModel(job, data->rules());
  if (!start.ok()) return start.status();
  if (job.adds_roles && !has_roles) start = start->WithRoles();
  ThreadPool threads;
  STARHOP_RETURN_IF_ERROR(threads.Resize(job.threads));

  Trainer trainer(*data, job.schedule, *start, threads, job.start ? job.start->Name() : "");
  const std::string checkpoint = job.out + ".checkpoint";
  STARHOP_RETURN_IF_ERROR(Resume(trainer, checkpoint, reporter));
  const std::int64_t total = data->training_turns() * job.schedule.epochs;
  reporter.Begin(data->training_turns() * std::ssize(trainer.history()));
  while (!trainer.is_done()) {
    STARHOP_RETURN_IF_ERROR(trainer.RunEpoch([&](double share) {
      reporter.Show(static_cast<std::int64_t>(share * static_cast<double>(total)), total,
                    "positions");
      return !reporter.should_stop();
    }));
    STARHOP_RETURN_IF_ERROR(ReplaceFile(checkpoint, trainer.Checkpoint()));
    STARHOP_RETURN_IF_ERROR(ReplaceFile(job.out + ".svg", LossPlot(trainer.history())));
    const EpochLosses& losses = trainer.history().back();
    reporter.Say(absl::StrFormat(
        "Epoch %d: value loss %.4f, held out %.4f; policy loss %.3f, first choice %.1f%%",
        trainer.history().size(), losses.training_value, losses.held_out_value,
        losses.held_out_policy, 100 * losses.held_out_first_choice));
  }
  STARHOP_RETURN_IF_ERROR(
      ReplaceFile(job.out, NetworkBytes(trainer.model().Quantised(data->rules()))));
  std::error_code ignored;
  std::filesystem::remove(checkpoint, ignored);
  reporter.Say("Wrote " + job.out);
  return absl::OkStatus();
}

}  // namespace starhop
