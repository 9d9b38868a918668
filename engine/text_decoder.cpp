#include "engine/text_decoder.h"

#include <memory>
#include <utility>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace starhop {
namespace {

const char* EncodingOf(const std::string& start) {
  UErrorCode error = U_ZERO_ERROR;
  const char* name =
      ucnv_detectUnicodeSignature(start.data(), static_cast<int>(start.size()), nullptr, &error);
  return name == nullptr || absl::string_view(name) == "UTF-8" ? nullptr : name;
}

class Decoder {
 public:
  explicit Decoder(std::istream& in) : bytes_(BytesOf(in)) {}

  absl::Status Next(std::string& text) {
    STARHOP_RETURN_IF_ERROR(bytes_(text));
    const bool is_first = std::exchange(is_first_, false);
    if (is_first) encoding_ = EncodingOf(text);
    if (encoding_ == nullptr) return absl::OkStatus();

    UErrorCode error = U_ZERO_ERROR;
    if (is_first) {
      converter_.adoptInstead(ucnv_open(encoding_, &error));
      ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &error);
    }
    const std::string bytes = std::exchange(text, "");
    std::u16string units(2 * (bytes.size() + 1), 0);
    const char* source = bytes.data();
    char16_t* target = units.data();
    ucnv_toUnicode(converter_.getAlias(), &target, target + units.size(), &source,
                   source + bytes.size(), nullptr, /*flush=*/static_cast<UBool>(bytes.empty()),
                   &error);
    icu::UnicodeString(units.data(), static_cast<int>(target - units.data())).toUTF8String(text);
    if (U_FAILURE(error)) {
      return Invalid("the text is marked as ", encoding_, ", but is damaged or cut short here");
    }
    // Half a character gives no text yet, which must not pass for the end.
    return text.empty() && !bytes.empty() ? Next(text) : absl::OkStatus();
  }

 private:
  TextSource bytes_;
  bool is_first_ = true;
  const char* encoding_ = nullptr;
  icu::LocalUConverterPointer converter_;
};

}  // namespace

TextSource Decoded(std::istream& in) {
  return std::bind_front(&Decoder::Next, std::make_shared<Decoder>(in));
}

const char* MarkedEncoding(std::istream& in) {
  std::string start;
  return BytesOf(in)(start).ok() ? EncodingOf(start) : nullptr;
}

}  // namespace starhop
