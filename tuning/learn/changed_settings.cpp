#include "tuning/learn/changed_settings.h"

#include <absl/strings/str_cat.h>

#include "base/text.h"

namespace starhop {

std::string ChangedSettings(const NamedSettings& was, const NamedSettings& now) {
  const auto value_in = [](const NamedSettings& settings, const std::string& name) {
    const auto found = settings.find(name);
    return found == settings.end() ? "left out" : found->second;
  };
  NamedSettings both = was;
  both.insert(now.begin(), now.end());
  std::string changes;
  for (const auto& [name, unused] : both) {
    const std::string old = value_in(was, name), given = value_in(now, name);
    if (old == given) continue;
    absl::StrAppend(&changes, changes.empty() ? "" : ", and whose ", name, " was ", old, ", not ",
                    given);
  }
  return WithoutControls(changes);
}

}  // namespace starhop
