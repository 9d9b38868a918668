#include "protocol/server/commands/request_reader.h"

#include <vector>

#include "base/text.h"
#include "protocol/server/commands/commands.h"
#include "protocol/server/parse/arguments.h"

namespace starhop {
namespace {

Request Recognised(Words words) {
  const Command* command = FindCommand(words[0]);
  if (command == nullptr) return {.fault = UnknownCommand(words[0])};
  if (command->arguments.empty() && words.size() > 1) {
    return {.fault = Unexpected(words.subspan(1), command->name, "nothing")};
  }
  return {.command = command};
}

// Even this `go` is owed a move.
Request Overlong(absl::string_view beginning, Words words) {
  return {.command = !words.empty() && words[0] == "go" ? FindCommand("go") : nullptr,
          .fault = Invalid("the line that begins ", Quoted(beginning),
                           " is too long; expected 1 MiB at most")};
}

}  // namespace

bool RequestReader::ReadLine() {
  std::optional<InputLine> line = lines_.Next();
  if (line && Accept(*std::move(line))) return true;
  StopEndlessJob();
  requests_.Close();
  return false;
}

// Returns whether to go on reading.
bool RequestReader::Accept(InputLine line) {
  const std::vector<absl::string_view> words = SplitWords(line.text);
  if (words.empty() && !line.too_long) return true;
  Request request = line.too_long ? Overlong(line.text, words) : Recognised(words);
  const absl::string_view name = request.command == nullptr ? "" : request.command->name;
  const Order order = request.order();

  if (order == Order::kAfterJob || order == Order::kOption || order == Order::kJob) {
    StopEndlessJob();
  }
  if (order == Order::kJob) {
    const bool is_go = name == "go" && request.fault.ok();
    NoteJob(is_go ? ParseGo(Words(words).subspan(1)).value_or(QuickGo()) : QuickGo());
  }
  if (name == "ponderhit") pondering_ = false;
  if (name == "explain") request.explanation = SignalsToExplain(Words(words).subspan(1));
  // The thread that carries out commands is the one that explains, so it is told from here.
  if (name == "stop") std::exchange(usual_explanations_, NewSignals())->stop = true;
  if (name == "stop" || name == "quit") {
    std::exchange(long_explanations_, NewSignals())->stop = true;
  }

  request.line = std::move(line.text);
  request.job = job_;
  requests_.Add(std::move(request));
  return name != "quit";
}

void RequestReader::StopEndlessJob() {
  if (!endless_ && !pondering_) return;
  requests_.Add({.command = FindCommand("stop"), .job = job_});
  endless_ = pondering_ = false;
}

void RequestReader::NoteJob(const GoRequest& go) {
  job_ = std::make_shared<api::SearchControl>(go.ponder, loop_);
  endless_ = go.infinite || !go.HasLimit();
  pondering_ = go.ponder;
}

std::shared_ptr<Signals> RequestReader::NewSignals() const {
  auto signals = std::make_shared<Signals>();
  signals->poll = loop_.poll;
  return signals;
}

std::shared_ptr<Signals> RequestReader::SignalsToExplain(Words words) const {
  const bool is_long =
      ParseExplain(words).value_or(ExplainRequest()).nodes > ExplainRequest().nodes;
  return is_long ? long_explanations_ : usual_explanations_;
}

}  // namespace starhop
