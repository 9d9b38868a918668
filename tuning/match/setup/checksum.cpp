#include "tuning/match/setup/checksum.h"

#include <array>

#include <absl/strings/str_format.h>
#include <boost/crc.hpp>

#include "base/text.h"
#include "platform/files.h"

namespace starhop {
namespace {

template <class Crc>
absl::StatusOr<std::string> ChecksumOf(const std::string& path) {
  absl::StatusOr<std::ifstream> in = OpenToRead(path);
  STARHOP_RETURN_IF_ERROR(in.status());
  Crc crc;
  std::array<char, 1 << 16> chunk;
  while (in->read(chunk.data(), chunk.size()).gcount() > 0)
    crc.process_bytes(chunk.data(), in->gcount());
  if (in->bad()) return absl::UnavailableError(absl::StrCat("cannot read '", path, "'"));
  return absl::StrFormat("%0*x", int{Crc::bit_count / 4}, crc.checksum());
}

}  // namespace

// CRC-64/XZ. CRC-32 would not do: it is the same for all files that end in their own CRC-32.
absl::StatusOr<std::string> FileDigest(const std::string& path) {
  return ChecksumOf<boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true>>(path);
}

absl::StatusOr<std::string> FileCrc32(const std::string& path) {
  return ChecksumOf<boost::crc_32_type>(path);
}

}  // namespace starhop
