#include "protocol/server/io/output.h"

#include <cerrno>
#include <system_error>
#include <utility>

#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "base/text.h"
#include "platform/console.h"
#include "platform/features.h"
#include "platform/paths.h"

namespace starhop {

absl::Status OutOfMemory(absl::string_view command) {
  return absl::ResourceExhaustedError(
      absl::StrCat("there is not enough memory for ", command, "; lower Hash or Threads"));
}

void Output::Write(absl::string_view lines) {
  if (lines.empty()) return;
  const std::lock_guard lock(mutex_);
  if (log_.is_open()) {
    for (const absl::string_view line : absl::StrSplit(absl::StripSuffix(lines, "\n"), '\n')) {
      log_ << "<< " << line << '\n';
    }
    log_.flush();
  }
  WriteToConsole(lines);
}

void Output::WriteError(const absl::Status& error) {
  Write(absl::StrCat("info string error: ", error.message(), "\n"));
}

void Output::LogInput(absl::string_view line) {
  const std::lock_guard lock(mutex_);
  if (log_.is_open()) log_ << ">> " << line << '\n' << std::flush;
}

absl::Status Output::SetLogFile(const std::string& path) {
  std::ofstream log;
  if (!path.empty()) {
    if (!kHasFiles) return Invalid("cannot log to ", Quoted(path), ": this build has no files");
    log.open(PathOf(path), std::ios::app | std::ios::binary);
    if (!log.is_open()) {
      const std::string cause = std::generic_category().message(errno);
      return Invalid("cannot log to ", Quoted(path), ": ", cause,
                     "; expected a file that can be written");
    }
  }
  const std::lock_guard lock(mutex_);
  log_ = std::move(log);
  return absl::OkStatus();
}

}  // namespace starhop
