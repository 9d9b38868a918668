#include "protocol/server/commands/engine_state.h"

#include <utility>

#include <absl/strings/str_cat.h>

#include "search/eval/network.h"

namespace starhop {

std::string EvaluationName(EngineState& engine) {
  const Network* network = engine.player.NetworkAt(engine.game.position());
  return network == nullptr ? "classical" : "network " + network->Name();
}

void AnnounceEvaluation(EngineState& engine) {
  if (engine.evaluation_name.empty()) return;  // Options from the command line are set in silence
  const std::string name = EvaluationName(engine);
  if (std::exchange(engine.evaluation_name, name) == name) return;
  engine.output.Write(absl::StrCat("info string evaluation: ", name, "\n"));
}

}  // namespace starhop
