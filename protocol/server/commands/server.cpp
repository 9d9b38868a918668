#include "protocol/server/commands/server.h"

#include <new>
#include <optional>
#include <thread>
#include <vector>

#include "base/text.h"
#include "platform/console.h"
#include "protocol/server/commands/request_reader.h"

namespace starhop {
namespace {

void Note(EngineState& engine, absl::string_view line) {
  engine.output.LogInput(line);
  if (engine.echoes_commands) engine.output.Write("info string received " + Quoted(line) + "\n");
}

absl::Status CarryOut(EngineState& engine, const Request& request) {
  if (request.command == nullptr) return request.fault;
  const std::vector<absl::string_view> words = SplitWords(request.line);
  try {
    return request.command->run(engine, Words(words).subspan(words.empty() ? 0 : 1), request);
  } catch (const std::bad_alloc&) {
    return OutOfMemory(request.command->name);
  }
}

}  // namespace

void Serve(EngineState& engine) {
  if (ConsoleIsInteractive()) {
    engine.output.Write(engine.build.Name() +
                        ", a Chinese Checkers engine. Type help for commands.\n");
  }

  std::thread reader([&engine] { ReadRequests(engine.requests); });
  while (const std::optional<Request> request = engine.requests.Take()) {
    if (!request->line.empty()) Note(engine, request->line);
    const absl::Status status = CarryOut(engine, *request);
    if (!status.ok()) engine.output.WriteError(status);
  }
  reader.join();
}

}  // namespace starhop
