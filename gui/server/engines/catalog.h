// The engines that the owner has plugged in, and which of their options a page may set.
#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/rules.h"
#include "gui/server/engines/offered_options.h"
#include "gui/session/model/fields.h"
#include "gui/session/model/player.h"
#include "platform/process.h"
#include "protocol/client/engine_option.h"

namespace starhop::gui {

struct EngineEntry {
  std::string name;
  ProcessSetup command;
  std::vector<client::EngineOption> options;  // As declared; Catalog fills them in

  const client::EngineOption* Find(absl::string_view option) const;
};

// Never changes once it is made, so any thread may read it.
class Catalog {
 public:
  // Starts each engine once, to hear its options. The first must be named kBuiltInEngine.
  static absl::StatusOr<Catalog> Probe(std::vector<EngineEntry> entries);
  explicit Catalog(std::vector<EngineEntry> entries) : entries_(std::move(entries)) {}

  // Null if there is none.
  const EngineEntry* Find(absl::string_view name) const;

  // As EngineRunner::Check.
  absl::Status Check(Player& player, const Rules& rules, const Allowance& allowance) const;

  Json Describe(const Allowance& allowance) const;

 private:
  std::vector<EngineEntry> entries_;
};

}  // namespace starhop::gui
