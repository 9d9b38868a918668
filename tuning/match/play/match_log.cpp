#include "tuning/match/play/match_log.h"

#include <absl/strings/str_format.h>

#include "base/text.h"
#include "platform/files.h"

namespace starhop::match {

absl::Status MatchLog::Open(const LogSettings& settings) {
  if (settings.echo) echo_.emplace();
  if (settings.path.empty()) return absl::OkStatus();
  STARHOP_RETURN_IF_ERROR(AppendFile::Open(settings.path).status());
  out_.open(settings.path, settings.append ? std::ios::app : std::ios::trunc);
  logs_engine_lines_ = settings.with_engine_lines;
  return absl::OkStatus();
}

void MatchLog::Write(absl::string_view source, absl::string_view line) {
  const std::scoped_lock lock(mutex_);
  if (out_.is_open()) out_ << Timed(source, line) << '\n' << std::flush;
}

void MatchLog::WriteEngineLine(absl::string_view source, absl::string_view line) {
  if (logs_engine_lines_) Write(source, line);
  if (!echo_) return;
  const std::scoped_lock lock(mutex_);
  echo_->Print(WithoutControls(Timed(source, line)));
}

std::string MatchLog::Timed(absl::string_view source, absl::string_view line) const {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  return absl::StrFormat("%.6f %s %s", time.count(), source, line);
}

}  // namespace starhop::match
