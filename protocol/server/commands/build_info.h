#pragma once

#include <string>

#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

namespace starhop {

// Which build of the engine this is.
struct BuildInfo {
  absl::string_view version;
  bool tunable = false;  // Whether the search parameters are options

  std::string Name() const { return absl::StrCat("Starhop ", version, tunable ? " tunable" : ""); }
};

}  // namespace starhop
