#include "search/bytes.h"

#include <absl/strings/match.h>
#include <boost/crc.hpp>

#include "base/text.h"

namespace starhop {
namespace {

// The stored formats fix this order.
std::span<const char* const> StoredRules(bool with_sides) {
  static constexpr const char* kNames[] = {"Players",    "Marbles", "Jumps", "RestInOtherPoints",
                                           "TargetLock", "WinRule", "Teams", "PlayOn"};
  return std::span(kNames).first(with_sides ? 8 : 6);
}

}  // namespace

void PutRules(std::string& bytes, const Rules& rules, bool with_sides) {
  for (const char* name : StoredRules(with_sides))
    Put<std::uint8_t>(bytes, FindRuleOption(name)->get(rules));
}

std::uint32_t Checksum(absl::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

absl::StatusOr<Rules> ByteReader::GetRules(bool with_sides) {
  Rules rules;
  for (const char* name : StoredRules(with_sides)) {
    const RuleOption& option = *FindRuleOption(name);
    const auto index = Get<std::uint8_t>();
    if (index >= option.values.size()) return Invalid("it has an unknown value for ", name);
    option.set(rules, index);
  }
  STARHOP_RETURN_IF_ERROR(CheckRules(rules));
  return rules;
}

absl::StatusOr<ByteReader> OpenSealed(absl::string_view bytes, absl::string_view magic,
                                      std::uint16_t newest, absl::string_view what) {
  if (!absl::StartsWith(bytes, magic)) return Invalid("it is not a Starhop ", what);
  const absl::string_view sealed = bytes.substr(0, bytes.size() - sizeof(std::uint32_t));
  if (sealed.size() < magic.size() + sizeof newest || Checksum(sealed) != SealOf(bytes)) {
    return Invalid("it is damaged or cut short: its checksum is wrong");
  }
  ByteReader reader(sealed.substr(magic.size()));
  if (const auto found = reader.Get<std::uint16_t>(); found < 1 || found > newest) {
    return Invalid("its format is version ", found, "; expected 1 to ", newest);
  }
  return reader;
}

std::uint16_t VersionOf(absl::string_view bytes, absl::string_view magic) {
  return ByteReader(absl::ClippedSubstr(bytes, magic.size())).Get<std::uint16_t>();
}

std::uint32_t SealOf(absl::string_view bytes) {
  return ByteReader(bytes.substr(bytes.size() - sizeof(std::uint32_t))).Get<std::uint32_t>();
}

}  // namespace starhop
