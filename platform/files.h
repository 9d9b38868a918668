// Files that survive a crash or a full disk. Every error names the file and the cause.
#pragma once

#include <cstdint>
#include <fstream>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "platform/descriptor.h"

namespace starhop {

// `status`, with the file's name before its message.
absl::Status InFile(const std::string& path, const absl::Status& status);

absl::StatusOr<std::ifstream> OpenToRead(const std::string& path);

// Whether both name one file, which need not exist yet. Devices such as /dev/null never clash.
bool IsSameFile(const std::string& path, const std::string& other);

// For finding out before long work, and not after it.
absl::Status CheckWritable(const std::string& path);

// A file that takes the place of `path` whole, or not at all. Missing folders are made. It never
// takes the place of an open AppendFile, whose later records would go to a file with no name.
class ReplacementFile {
 public:
  static absl::StatusOr<ReplacementFile> Open(const std::string& path);
  ReplacementFile(ReplacementFile&&) = default;
  ~ReplacementFile();

  absl::Status Write(absl::string_view bytes);
  absl::Status Commit();

 private:
  ReplacementFile() = default;

  absl::Status LockOutAppenders();

  std::string path_;
  std::string draft_path_;  // Empty for a device or a pipe, which is written directly
  Descriptor file_;
  Descriptor old_file_;  // Holds the lock
};

absl::Status ReplaceFile(const std::string& path, absl::string_view bytes);

// A file that grows by whole records, locked against other writers. Missing folders are made.
class AppendFile {
 public:
  static absl::StatusOr<AppendFile> Open(const std::string& path);

  // On success the record is on the disk. On failure no part of it is.
  absl::Status Append(absl::string_view record);
  absl::Status Truncate(std::int64_t size);

  std::int64_t size() const;

 private:
  AppendFile() = default;

  std::string path_;
  Descriptor file_;
  bool is_regular_ = false;
};

}  // namespace starhop
