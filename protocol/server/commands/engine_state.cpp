#include "protocol/server/commands/engine_state.h"

#include <utility>

#include <absl/strings/str_cat.h>

#include "api/options/rule_options.h"

namespace starhop {

EngineState::EngineState(BuildInfo build_info) : build(build_info) {
  api::OptionTable& options = bot.options();
  api::Option reporting[] = {
      api::CheckOption("Ponder", "Name the expected reply after bestmove", style.names_ponder_move,
                       api::StoreIn(style.names_ponder_move)),
      api::CheckOption("UCI_ShowWDL", "Report each seat's chance of winning", style.shows_chances,
                       api::StoreIn(style.shows_chances)),
      api::StringOption("Debug Log File", "A file to append the conversation to",
                        [this](const std::string& path) { return output.SetLogFile(path); }),
  };
  for (api::Option& option : reporting) options.Add(std::move(option), /*before=*/"Move Overhead");
  api::AddRuleOptions(game, options);
  options.Add(api::SpinOption("CCP Ply Limit", "Where the CCP referee draws a game; 0 for never",
                              ccp_ply_limit, 0, 2 * kMaxRoundLimit, [this](int plies) {
                                ccp_ply_limit = plies;
                                SetDialect(style.dialect);
                                return absl::OkStatus();
                              }));
  if (build.tunable) bot.AddTuningOptions();
}

void EngineState::SetDialect(Dialect dialect) {
  style.dialect = dialect;
  game.SetCcpPlyLimit(dialect == Dialect::kCcp ? std::optional(ccp_ply_limit) : std::nullopt);
}

void EngineState::AnnounceEvaluation() {
  const std::string name = bot.EvaluationName(game.position());
  const std::string last = std::exchange(evaluation_name, name);
  if (last == name || last.empty()) return;
  output.Write(absl::StrCat("info string evaluation: ", name, "\n"));
}

}  // namespace starhop
