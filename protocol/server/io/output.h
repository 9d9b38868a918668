// What the engine says, and the log of the conversation.
#pragma once

#include <fstream>
#include <mutex>
#include <string>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

namespace starhop {

absl::Status OutOfMemory(absl::string_view command);

// Any thread may call these.
class Output {
 public:
  // `lines` each end with a newline. They leave in one write, so nothing comes between them.
  void Write(absl::string_view lines);

  void WriteError(const absl::Status& error);

  void LogInput(absl::string_view line);

  // Appends to the file at `path` from now on, or stops logging if it is empty.
  absl::Status SetLogFile(const std::string& path);

 private:
  std::mutex mutex_;
  std::ofstream log_;
};

}  // namespace starhop
