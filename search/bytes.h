// Little-endian binary fields, for the network and training data formats.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>
#include <boost/endian/conversion.hpp>

#include "engine/rules.h"

namespace starhop {

template <std::integral T>
void Put(std::string& bytes, T value) {
  const auto little = boost::endian::native_to_little(value);
  bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
}

// Every rule but the round limit, which changes nothing that is learned. Teams and PlayOn follow
// only `with_sides`, and the format's version then says so.
void PutRules(std::string& bytes, const Rules& rules, bool with_sides);

// CRC-32, as zlib has it.
std::uint32_t Checksum(absl::string_view bytes);

class ByteReader {
 public:
  explicit ByteReader(absl::string_view bytes) : rest_(bytes) {}

  // Zero past the end.
  template <std::integral T>
  T Get() {
    if (rest_.size() < sizeof(T)) {
      overrun_ = true;
      return 0;
    }
    const T value = boost::endian::endian_load<T, sizeof(T), boost::endian::order::little>(
        reinterpret_cast<const unsigned char*>(rest_.data()));
    rest_.remove_prefix(sizeof(T));
    return value;
  }

  absl::StatusOr<Rules> GetRules(bool with_sides);

  bool ReadExactlyAll() const { return rest_.empty() && !overrun_; }

 private:
  absl::string_view rest_;
  bool overrun_ = false;
};

// Checks a file of the form: magic, 16-bit version, fields, CRC-32 of all that. The reader covers
// the fields. `what` names the format in an error, and every version up to `newest` is taken.
absl::StatusOr<ByteReader> OpenSealed(absl::string_view bytes, absl::string_view magic,
                                      std::uint16_t newest, absl::string_view what);

// The version of such a file.
std::uint16_t VersionOf(absl::string_view bytes, absl::string_view magic);

// The CRC-32 that ends such a file.
std::uint32_t SealOf(absl::string_view bytes);

}  // namespace starhop
