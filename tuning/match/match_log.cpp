#include "tuning/match/match_log.h"

#include <absl/strings/str_format.h>

#include "engine/text.h"
#include "tuning/common/files.h"

namespace starhop::match {

absl::Status MatchLog::Open(const LogSettings& settings) {
  if (settings.path.empty()) return absl::OkStatus();
  STARHOP_RETURN_IF_ERROR(AppendFile::Open(settings.path).status());
  out_.open(settings.path, settings.append ? std::ios::app : std::ios::trunc);
  wants_engine_lines_ = settings.with_engine_lines;
  return absl::OkStatus();
}

void MatchLog::Write(absl::string_view source, absl::string_view line) {
  const absl::MutexLock lock(&mutex_);
  if (!out_.is_open()) return;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  out_ << absl::StreamFormat("%.6f %s %s\n", time.count(), source, line) << std::flush;
}

}  // namespace starhop::match
