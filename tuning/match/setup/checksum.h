// Checksums of a file's bytes, in hexadecimal.
#pragma once

#include <string>

#include <absl/status/statusor.h>

namespace starhop {

// For telling whether a file has changed.
absl::StatusOr<std::string> FileDigest(const std::string& path);

absl::StatusOr<std::string> FileCrc32(const std::string& path);

}  // namespace starhop
