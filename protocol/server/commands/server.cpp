#include "protocol/server/commands/server.h"

#include <new>
#include <optional>
#include <thread>
#include <utility>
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

void Handle(EngineState& engine, const Request& request) {
  if (!request.line.empty()) Note(engine, request.line);
  const absl::Status status = CarryOut(engine, request);
  if (!status.ok()) engine.output.WriteError(status);
}

class OneThreadServer {
 public:
  OneThreadServer(EngineState& engine, std::function<bool()> has_input)
      : engine_(engine),
        has_input_(std::move(has_input)),
        reader_(engine.requests, {.poll = [this] { Poll(); }, .wait = [this] { Wait(); }}) {}

  void Run() {
    while (is_open_) Wait();
  }

 private:
  bool MayRead() { return is_open_ && engine_.requests.HasRoom(); }

  void Poll() {
    while (MayRead() && (reader_.has_buffered_input() || has_input_())) {
      is_open_ = reader_.ReadLine();
    }
    HandleReady();
  }

  void Wait() {
    if (MayRead()) is_open_ = reader_.ReadLine();
    HandleReady();
  }

  void HandleReady() {
    // An explanation polls too, and later commands must wait for its answer.
    while (!is_explaining_) {
      const std::optional<Request> request = engine_.requests.TryTake();
      if (!request) return;
      is_explaining_ = request->explanation != nullptr;
      Handle(engine_, *request);
      is_explaining_ = false;
    }
  }

  EngineState& engine_;
  std::function<bool()> has_input_;
  RequestReader reader_;
  bool is_open_ = true;
  bool is_explaining_ = false;
};

}  // namespace

void Serve(EngineState& engine) {
  if (ConsoleIsInteractive()) {
    engine.output.Write(engine.build.Name() +
                        ", a Chinese Checkers engine. Type help for commands.\n");
  }

  std::thread reading([&engine] {
    RequestReader reader(engine.requests);
    while (reader.ReadLine()) {
    }
  });
  while (const std::optional<Request> request = engine.requests.Take()) Handle(engine, *request);
  reading.join();
}

void ServeOnOneThread(EngineState& engine, const std::function<bool()>& has_input) {
  OneThreadServer(engine, has_input).Run();
}

}  // namespace starhop
