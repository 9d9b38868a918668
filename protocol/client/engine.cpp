#include "protocol/client/engine.h"

#include <algorithm>
#include <limits>

#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/notation.h"

namespace starhop::client {
namespace {

using Words = std::span<const absl::string_view>;

constexpr Milliseconds kQuitWait{500};
constexpr std::size_t kMostKeptLines = 16;

std::string Joined(Words words) { return absl::StrJoin(words.begin(), words.end(), " "); }

// The protocols have no error reply, so this knows the words that engines use. Empty if none.
std::string ComplaintIn(Words words) {
  if (words.size() > 2 && words[0] == "info" && words[1] == "string") words = words.subspan(2);
  std::string text = Joined(words);
  for (const char* start : {"error", "invalid", "unknown", "no such option"}) {
    if (absl::StartsWithIgnoreCase(text, start)) return text;
  }
  return "";
}

absl::Status WithContext(const absl::Status& status, absl::string_view before,
                         absl::string_view after) {
  return status.ok() ? status
                     : absl::Status(status.code(), absl::StrCat(before, status.message(), after));
}

absl::Status WithCure(const absl::Status& status, absl::string_view cure) {
  if (!absl::IsDeadlineExceeded(status) || cure.empty()) return status;
  return WithContext(status, "", absl::StrCat(" (", cure, ")"));
}

absl::Status Unanswered(const absl::Status& status, absl::string_view command, Milliseconds wait,
                        absl::string_view cure) {
  if (!absl::IsDeadlineExceeded(status)) return status;
  return WithCure(
      WithContext(status, "", absl::StrCat(" '", command, "' within ", wait.count(), " ms")), cure);
}

// A reply that makes no sense costs the engine only its pondering.
std::optional<Move> ReplyTo(Position position, Move move, absl::string_view text) {
  if (text.empty()) return std::nullopt;
  position.Play(move);
  const absl::StatusOr<Move> reply = ParseMove(position, text);
  return reply.ok() ? std::optional(*reply) : std::nullopt;
}

absl::StatusOr<Move> JudgeMove(const Position& position, absl::string_view text) {
  absl::StatusOr<Move> move = ParseMove(position, text);
  if (move.ok()) return move;
  if (RefusalIn(move.status())) {
    return absl::FailedPreconditionError(
        absl::StrCat("makes an illegal move: ", move.status().message()));
  }
  return absl::DataLossError(absl::StrCat("answers nonsense: ", Quoted(text), " is not a move"));
}

}  // namespace

Engine::~Engine() {
  if (running() && Send("quit").ok()) process_->AwaitExit(Clock::now() + kQuitWait);
}

absl::Status Engine::Start(const Rules& rules, const std::stop_token& cancel) {
  Kill();
  absl::StatusOr<Spawned> spawned = Spawn(setup_.command);
  STARHOP_RETURN_IF_ERROR(WithContext(spawned.status(), "cannot start: ", ""));
  process_ = std::make_unique<ChildProcess>(*std::move(spawned));
  position_ = Position(rules);
  absl::Status status = Configure(rules, cancel);
  if (!status.ok()) Kill();
  return status;
}

const EngineOption* Engine::FindOption(absl::string_view name) const {
  const auto found = std::ranges::find_if(options_, [&](const EngineOption& known) {
    return absl::EqualsIgnoreCase(known.name, name);
  });
  return found == options_.end() ? nullptr : &*found;
}

absl::Status Engine::SetOption(absl::string_view name, absl::string_view value,
                               const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(SendOption(name, value, cancel));
  std::erase_if(setup_.options, [&](auto& old) { return absl::EqualsIgnoreCase(old.first, name); });
  setup_.options.emplace_back(name, value);
  return absl::OkStatus();
}

absl::Status Engine::NewGame(const std::stop_token& cancel) {
  const char* command = setup_.dialect == Dialect::kUgi ? "uginewgame" : "ucinewgame";
  return SendAndSync(command, setup_.new_game_wait.value_or(setup_.ready_wait),
                     setup_.cures.new_game, cancel)
      .status();
}

absl::Status Engine::SetPosition(const GameLine& game, const std::stop_token& cancel) {
  position_ = game.position();
  return SendAndSync(game.command(), setup_.ready_wait, setup_.cures.ready, cancel).status();
}

absl::Status Engine::Go(const SearchLimits& limits) {
  best_line_ = {};
  return StartClock(GoCommand(limits, setup_.dialect));
}

absl::Status Engine::PonderHit() { return StartClock("ponderhit"); }

absl::Status Engine::PonderMiss(const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(Send("stop"));
  const absl::Status status = ReadUntil(Clock::now() + setup_.ready_wait, cancel,
                                        [](Words words) { return words[0] == "bestmove"; });
  return Unanswered(status, "stop", setup_.ready_wait, setup_.cures.ready);
}

absl::Status Engine::StartClock(const std::string& command) {
  if (setup_.transcript) setup_.transcript('>', command);
  // After the transcript, whose slow disk must not count against the engine.
  search_start_ = Clock::now();
  if (!running()) return absl::UnavailableError("is not running");
  return WithCure(process_->Write(command + '\n', search_start_ + setup_.ready_wait),
                  setup_.cures.ready);
}

absl::StatusOr<Answer> Engine::AwaitMove(Instant deadline, const std::stop_token& cancel,
                                         const InfoListener& on_info) {
  std::string move_text, reply_text;
  std::vector<std::string> kept;
  STARHOP_RETURN_IF_ERROR(ReadUntil(deadline, cancel, [&](Words words) {
    if (setup_.keeps_line && setup_.keeps_line(Joined(words))) {
      if (kept.size() == kMostKeptLines) kept.erase(kept.begin());
      kept.push_back(Joined(words));
    }
    if (words[0] == "info") {
      Info info = ParseInfo(words.subspan(1));
      if (on_info) on_info(info);
      KeepInfo(std::move(info));
    }
    if (words[0] != "bestmove") return false;
    if (words.size() > 1) move_text = std::string(words[1]);
    if (words.size() > 3 && words[2] == "ponder") reply_text = std::string(words[3]);
    return true;
  }));
  const Clock::duration elapsed = Clock::now() - search_start_;
  const absl::StatusOr<Move> move = JudgeMove(position_, move_text);
  STARHOP_RETURN_IF_ERROR(move.status());
  return Answer{*move, best_line_, elapsed, ReplyTo(position_, *move, reply_text), std::move(kept)};
}

void Engine::KeepInfo(Info info) {
  if (info.multipv.value_or(1) > 1) return;
  if (!info.score) {
    if (info.nodes) best_line_.nodes = info.nodes;
    if (info.milliseconds) best_line_.milliseconds = info.milliseconds;
    if (info.depth && !best_line_.score) best_line_.depth = info.depth;
    return;
  }
  if (setup_.white_pov && position_.turn() != 0) {
    info.score->value = -std::max(info.score->value, -std::numeric_limits<int>::max());
    // With more players, A's score does not tell another seat's.
    if (position_.players() > 2) info.score.reset();
  }
  best_line_ = std::move(info);
}

absl::StatusOr<Answer> Engine::Stop(Instant deadline, const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(Send("stop"));
  return AwaitMove(deadline, cancel);
}

absl::StatusOr<std::vector<std::string>> Engine::Ask(
    absl::string_view command, absl::string_view last_word, Instant deadline,
    const std::stop_token& cancel, const std::function<void(const std::string&)>& on_line) {
  if (command.find_first_of("\r\n") != command.npos) return Invalid("takes one line at a time");
  STARHOP_RETURN_IF_ERROR(Send(command));
  std::vector<std::string> lines;
  std::string complaint;
  STARHOP_RETURN_IF_ERROR(ReadUntil(deadline, cancel, [&](Words words) {
    lines.push_back(Joined(words));
    if (on_line) on_line(lines.back());
    complaint = ComplaintIn(words);
    return words[0] == last_word || !complaint.empty();
  }));
  if (!complaint.empty()) return Invalid("answers ", Quoted(command), " with ", Quoted(complaint));
  return lines;
}

absl::Status Engine::Configure(const Rules& rules, const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(Handshake(cancel));
  for (const RuleOption& rule : RuleOptions()) {
    const std::string value = rule.ValueIn(rules);
    const EngineOption* declared = FindOption(rule.name);
    const bool needed = rule.get(rules) != rule.get(Rules{}) ||
                        (declared && !absl::EqualsIgnoreCase(declared->default_value, value));
    if (needed) STARHOP_RETURN_IF_ERROR(SendOption(rule.name, value, cancel));
  }
  if (can_ponder()) STARHOP_RETURN_IF_ERROR(SendOption("Ponder", "true", cancel));
  for (const auto& [name, value] : setup_.options) {
    STARHOP_RETURN_IF_ERROR(SendOption(name, value, cancel));
  }
  return absl::OkStatus();
}

absl::Status Engine::Handshake(const std::stop_token& cancel) {
  const std::string greeting = setup_.dialect == Dialect::kUgi ? "ugi" : "uci";
  name_.clear();
  options_.clear();
  for (const std::string& line : setup_.first_lines) STARHOP_RETURN_IF_ERROR(Send(line));
  STARHOP_RETURN_IF_ERROR(Send(greeting));
  const absl::Status status =
      ReadUntil(Clock::now() + setup_.startup_wait, cancel, [&](Words words) {
        if (words.size() > 2 && words[0] == "id" && words[1] == "name")
          name_ = Joined(words.subspan(2));
        if (words[0] == "option") {
          if (auto option = ParseOption(words.subspan(1))) options_.push_back(*std::move(option));
        }
        return words[0] == greeting + "ok";
      });
  STARHOP_RETURN_IF_ERROR(
      Unanswered(status, greeting, setup_.startup_wait, setup_.cures.handshake));
  return SendAndSync(setup_.debug ? "debug on" : "", setup_.startup_wait, setup_.cures.startup,
                     cancel)
      .status();
}

absl::Status Engine::SendOption(absl::string_view name, absl::string_view value,
                                const std::stop_token& cancel) {
  const EngineOption* option = FindOption(name);
  if (option == nullptr) return Invalid("has no option ", Quoted(name));
  const absl::StatusOr<std::string> command = option->CommandFor(value);
  STARHOP_RETURN_IF_ERROR(command.status());
  const absl::StatusOr<std::string> complaint =
      SendAndSync(*command, setup_.startup_wait, setup_.cures.startup, cancel);
  STARHOP_RETURN_IF_ERROR(
      WithContext(complaint.status(), "", absl::StrCat(", on being given option ", Quoted(name))));
  if (complaint->empty()) return absl::OkStatus();
  return Invalid("answers ", Quoted(value), " for option ", Quoted(name), " with ",
                 Quoted(*complaint));
}

// Returns the engine's first complaint, if it had one. Stale output is dropped on the way.
absl::StatusOr<std::string> Engine::SendAndSync(absl::string_view line, Milliseconds wait,
                                                absl::string_view cure,
                                                const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(Send(absl::StrCat(line, line.empty() ? "" : "\n", "isready")));
  std::string complaint;
  const absl::Status status = ReadUntil(Clock::now() + wait, cancel, [&](Words words) {
    if (complaint.empty()) complaint = ComplaintIn(words);
    return words[0] == "readyok";
  });
  STARHOP_RETURN_IF_ERROR(Unanswered(status, "isready", wait, cure));
  return complaint;
}

absl::Status Engine::Send(absl::string_view line) {
  if (!running()) return absl::UnavailableError("is not running");
  if (setup_.transcript) {
    for (const absl::string_view part : absl::StrSplit(line, '\n')) setup_.transcript('>', part);
  }
  return WithCure(process_->Write(absl::StrCat(line, "\n"), Clock::now() + setup_.ready_wait),
                  setup_.cures.ready);
}

absl::Status Engine::ReadUntil(Instant deadline, const std::stop_token& cancel,
                               absl::FunctionRef<bool(Words)> is_last) {
  if (!running()) return absl::UnavailableError("is not running");
  while (true) {
    const absl::StatusOr<ChildProcess::Line> line = process_->ReadLine(deadline, cancel);
    STARHOP_RETURN_IF_ERROR(line.status());
    if (setup_.transcript) setup_.transcript(line->is_stderr ? '!' : '<', line->text);
    if (line->is_stderr) continue;
    const std::string text = WithoutControls(line->text);
    const std::vector<absl::string_view> words = SplitWords(text);
    if (!words.empty() && is_last(words)) return absl::OkStatus();
  }
}

}  // namespace starhop::client
