#include "protocol/server/print/option_text.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "protocol/server/parse/dialect.h"

namespace starhop {

std::string DeclarationOf(const api::Option& option) {
  const std::string initial = api::ValueText(option.initial);
  switch (option.type) {
    using enum api::Option::Type;
    case kSpin:
      return absl::StrCat("type spin default ", initial, " min ", option.min, " max ", option.max);
    case kCheck:
      return "type check default " + initial;
    case kCombo:
      return absl::StrCat("type combo default ", initial, " var ",
                          absl::StrJoin(option.choices, " var "));
    case kString:
      return absl::StrCat("type string default ", kEmptyString);
    case kButton:
      break;
  }
  return "type button";
}

}  // namespace starhop
