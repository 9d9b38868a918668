// Files that other accounts may not read, in a folder that one process has to itself.
#pragma once

#include <filesystem>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "base/time.h"
#include "platform/descriptor.h"

namespace starhop {

// Makes an empty one, unless it is there.
absl::Status TouchPrivateFile(const std::string& path);

// In place of whatever had that name.
absl::Status WritePrivateFile(const std::string& path, absl::string_view bytes);

std::error_code ShutOutOthers(const std::filesystem::path& path);

// Whether every account may make files in it, as in /tmp.
bool IsPublicFolder(const std::filesystem::path& path);

// The lock lasts as long as the result. DeadlineExceeded if another process holds it throughout
// `wait`.
absl::StatusOr<Descriptor> LockFolder(const std::string& path, Milliseconds wait);

}  // namespace starhop
