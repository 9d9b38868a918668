#pragma once

#include <algorithm>
#include <exception>
#include <string>

#include <boost/program_options/errors.hpp>

#include "base/text.h"

namespace starhop {

// Use this in place of what() wherever Boost may have refused a command line. Boost expands
// placeholders such as %value% even in the user's own words, and never ends if one names itself.
inline std::string FlagErrorText(std::exception& error) {
  using NamedError = boost::program_options::error_with_option_name;
  struct OpenedError : NamedError {
    using NamedError::m_substitutions;
  };
  constexpr char kHiddenPercent = '\1';
  if (auto* named = dynamic_cast<NamedError*>(&error)) {
    for (auto& [placeholder, words] : named->*&OpenedError::m_substitutions) {
      words = WithoutControls(words);
      std::ranges::replace(words, '%', kHiddenPercent);
    }
  }
  std::string text = error.what();
  std::ranges::replace(text, kHiddenPercent, '%');
  return WithoutControls(text);
}

}  // namespace starhop
