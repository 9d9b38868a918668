#include "gui/server/engines/watched_search.h"

#include "base/text.h"

namespace starhop::gui {
namespace {

constexpr Milliseconds kPollInterval{100};

}  // namespace

absl::StatusOr<client::Answer> WatchedSearch::Run(client::Engine& engine,
                                                  const std::stop_token& closing) const {
  STARHOP_RETURN_IF_ERROR(engine.SetPosition(game, closing));
  STARHOP_RETURN_IF_ERROR(engine.Go(limits));
  const Instant start = Clock::now();
  std::vector<client::Info> lines;
  bool changed = false;
  const auto note = [&](const client::Info& info) {
    const int rank = info.multipv.value_or(1);
    if (info.pv.empty() || info.is_bound || rank < 1 || rank > kMostLines) return;
    if (rank > std::ssize(lines) + 1) return;
    (rank > std::ssize(lines) ? lines.emplace_back() : lines[rank - 1]) = info;
    changed = true;
  };
  do {
    absl::StatusOr<client::Answer> answer =
        engine.AwaitMove(Clock::now() + kPollInterval, cancel, note);
    if (std::exchange(changed, false)) show(lines);
    if (absl::IsCancelled(answer.status())) break;
    if (!absl::IsDeadlineExceeded(answer.status())) return answer;
  } while (!closing.stop_requested() && !has_had_enough(Clock::now() - start));

  absl::StatusOr<client::Answer> answer = engine.Stop(Clock::now() + grace, closing);
  if (!absl::IsDeadlineExceeded(answer.status())) return answer;
  return absl::DeadlineExceededError("has stopped answering");
}

}  // namespace starhop::gui
