// Each takes any bytes, and throws if the code under test breaks a promise.
#pragma once

#include <absl/strings/string_view.h>

namespace starhop::fuzz {

namespace binary_files {
void Try(absl::string_view input);
}
namespace commands {
void Try(absl::string_view input);
}
namespace match_files {
void Try(absl::string_view input);
}
namespace notation {
void Try(absl::string_view input);
}
namespace pgn {
void Try(absl::string_view input);
}
namespace replies {
void Try(absl::string_view input);
}
namespace room {
void Try(absl::string_view input);
}

}  // namespace starhop::fuzz
