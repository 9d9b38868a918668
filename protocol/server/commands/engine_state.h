#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/game.h"
#include "api/options.h"
#include "api/task_thread.h"
#include "protocol/server/commands/build_info.h"
#include "protocol/server/commands/request_queue.h"
#include "protocol/server/io/output.h"
#include "protocol/server/print/report_text.h"
#include "search/coach/judge.h"
#include "search/player.h"

namespace starhop {

// Everything that commands act on. A running job has `player` to itself, but for reading its
// options, and shares `output`; of the rest it takes copies.
struct EngineState {
  Edition edition;
  Inbox inbox;
  Output output;
  ReplyStyle style;
  bool echoes_commands = false;
  Game game;
  Player player;
  std::optional<coach::Judge> judge;  // Takes memory, so it is made by the first `explain`
  std::string evaluation_name;        // As last announced
  std::vector<Option> options;
  JobThread jobs{inbox, output};  // Last, so that a job ends before what it uses is destroyed
};

// Such as "network 2p-5f3a9c01", for the current position. No job may be running.
std::string EvaluationName(EngineState& engine);

// Names the evaluation in an `info string` if it has changed. No job may be running.
void AnnounceEvaluation(EngineState& engine);

}  // namespace starhop
