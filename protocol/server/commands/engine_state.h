#pragma once

#include <string>

#include "api/bot.h"
#include "api/game.h"
#include "platform/features.h"
#include "protocol/server/commands/build_info.h"
#include "protocol/server/commands/request_queue.h"
#include "protocol/server/io/output.h"
#include "protocol/server/parse/position_reader.h"
#include "protocol/server/print/report_text.h"

namespace starhop {

// Everything that commands act on. A running job has `bot` and shares `output`; of the rest it
// takes copies.
struct EngineState {
  // Adds the rules and the protocol's own options to the bot's.
  explicit EngineState(BuildInfo build_info);

  void SetDialect(Dialect dialect);

  // Names the evaluation in an `info string` if it has changed. No job may be running.
  void AnnounceEvaluation();

  const BuildInfo build;
  RequestQueue requests;
  Output output;
  ReplyStyle style;
  bool echoes_commands = false;
  int ccp_ply_limit = 240;
  api::Game game;
  PositionReader position_reader;
  std::string evaluation_name;  // As last announced. Empty while no network has been loaded
  // Last, so that a job ends before what it uses is destroyed.
  api::Bot bot{kHasThreads ? api::Bot::Runs::kOnOwnThread : api::Bot::Runs::kOnCallersThread};
};

}  // namespace starhop
