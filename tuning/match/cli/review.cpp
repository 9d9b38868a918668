#include "tuning/match/cli/review.h"

#include <atomic>
#include <filesystem>
#include <future>
#include <iostream>
#include <list>

#include "cli/progress.h"
#include "cli/terminal.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "engine/text_decoder.h"
#include "platform/files.h"
#include "protocol/client/review.h"
#include "tuning/match/records/annotation.h"

namespace starhop::match {
namespace {

// Engines that share out the moves of one game at a time.
class Coaches {
 public:
  Coaches(const Entrant& coach, int count) : name_(NameOf(coach)) {
    for (int i = 0; i < count; ++i) engines_.emplace_back(coach.setup);
  }

  const std::string& declared_name() const { return engines_.front().name(); }

  absl::StatusOr<std::vector<Explanation>> Review(const GameRecord& game,
                                                  const std::stop_token& cancel,
                                                  const std::function<void(int)>& show) {
    const bool restart = std::exchange(rules_, game.start.rules()) != game.start.rules();
    std::vector<Explanation> moves(game.moves.size());
    std::atomic<int> next = 0;
    const auto work = [&](client::Engine& engine, bool shows) -> absl::Status {
      if (restart) STARHOP_RETURN_IF_ERROR(engine.Start(game.start.rules(), cancel));
      client::GameLine line(game.start);
      for (int played = 0, index = next++; index < std::ssize(moves); index = next++) {
        if (shows) show(index);
        for (; played < index; ++played) line.Play(game.moves[played].move);
        absl::StatusOr<Explanation> move =
            client::Explain(engine, line, game.moves[index].move, cancel);
        STARHOP_RETURN_IF_ERROR(move.status());
        moves[index] = *std::move(move);
      }
      return absl::OkStatus();
    };
    std::vector<std::future<absl::Status>> workers;
    workers.reserve(engines_.size());
    for (client::Engine& engine : engines_) {
      workers.push_back(std::async(std::launch::async, work, std::ref(engine), workers.empty()));
    }
    absl::Status status;
    for (std::future<absl::Status>& worker : workers) status.Update(worker.get());
    STARHOP_RETURN_IF_ERROR(FromEngine(name_, status));
    return moves;
  }

 private:
  std::string name_;
  std::list<client::Engine> engines_;
  std::optional<Rules> rules_;  // That the engines are running under
};

class FileReview {
 public:
  FileReview(const Request& request, const Entrant& coach, std::stop_token cancel)
      : request_(request),
        coaches_(coach, request.match.concurrency),
        cancel_(std::move(cancel)),
        terminal_(request.match.record.path.empty() ? stderr : stdout) {}

  absl::Status Run() {
    const RecordSettings& record = request_.match.record;
    if (!record.path.empty()) {
      absl::StatusOr<AppendFile> file = AppendFile::Open(record.path);
      STARHOP_RETURN_IF_ERROR(file.status());
      file_ = *std::move(file);
    }
    for (const std::string& path : request_.inputs) {
      const absl::Status status = ReviewFile(path);
      if (absl::IsCancelled(status)) {
        return absl::CancelledError(absl::StrCat("interrupted after ", reviewed_, " games"));
      }
      STARHOP_RETURN_IF_ERROR(status);
    }
    if (unread_ == 0) return absl::OkStatus();
    return Invalid(unread_, " of ", unread_ + reviewed_, " games could not be read");
  }

 private:
  absl::Status ReviewFile(const std::string& path) {
    absl::StatusOr<std::ifstream> in = OpenToRead(path);
    STARHOP_RETURN_IF_ERROR(in.status());
    PgnScanner scanner(Decoded(*in), request_.match.rules);
    const int games_before = reviewed_ + unread_;
    while (const std::optional<ScannedGame> scanned = scanner.Next()) {
      STARHOP_RETURN_IF_ERROR(InFile(path, scanner.reader().status()));
      absl::StatusOr<GameRecord> game = RecordOf(*scanned, request_.match.rules);
      absl::Status fault = game.status();
      if (game.ok()) {
        const absl::StatusOr<std::vector<Explanation>> moves = Explain(*game);
        STARHOP_RETURN_IF_ERROR(moves.status());
        Annotate(*game, *moves, coaches_.declared_name());
        const std::string pgn = PgnOf(*game);
        fault = OnLine(scanned->line, CheckPgnSize(pgn));
        if (fault.ok()) STARHOP_RETURN_IF_ERROR(Report(*game, *moves, pgn));
      }
      if (!fault.ok()) {
        ++unread_;
        std::cerr << "starhop-match: " << InFile(path, fault).message() << '\n';
      }
    }
    STARHOP_RETURN_IF_ERROR(InFile(path, scanner.reader().status()));
    if (reviewed_ + unread_ == games_before) return Invalid(path, " has no games; expected PGN");
    return absl::OkStatus();
  }

  absl::StatusOr<std::vector<Explanation>> Explain(const GameRecord& game) {
    const Progress progress;
    auto moves = coaches_.Review(game, cancel_, [&](int done) {
      terminal_.ShowStatus({progress.Line(done, std::ssize(game.moves), "moves")});
    });
    terminal_.ShowStatus({});
    return moves;
  }

  absl::Status Report(const GameRecord& game, std::span<const Explanation> moves,
                      const std::string& pgn) {
    STARHOP_RETURN_IF_ERROR(Write(pgn));
    terminal_.Print(absl::StrCat("Game ", ++reviewed_ + unread_, ": ", game.moves.size(),
                                 " moves, result ", PgnResult(game.result, game.start.players())));
    for (const std::string& line : ReviewLines(game, moves)) terminal_.Print(line);
    return absl::OkStatus();
  }

  absl::Status Write(const std::string& pgn) {
    if (!file_) {
      return std::cout << pgn << std::flush
                 ? absl::OkStatus()
                 : absl::UnavailableError("cannot write to standard output");
    }
    // The old games go only when there is a new one to take their place.
    if (reviewed_ == 0 && !request_.match.record.append)
      STARHOP_RETURN_IF_ERROR(file_->Truncate(0));
    return file_->Append(reviewed_ == 0 && file_->size() > 0 ? "\n" + pgn : pgn);
  }

  const Request& request_;
  Coaches coaches_;
  std::stop_token cancel_;
  Terminal terminal_;
  std::optional<AppendFile> file_;
  int reviewed_ = 0;
  int unread_ = 0;
};

}  // namespace

absl::Status ReviewFiles(const Request& request, const std::stop_token& cancel) {
  if (request.inputs.empty()) return Invalid("there are no games to review; expected PGN files");
  if (request.match.engines.size() > 1) return Invalid("review takes one -engine, as the coach");
  STARHOP_RETURN_IF_ERROR(CheckRules(request.match.rules));
  for (const std::string& path : request.inputs) {
    if (IsSameFile(path, request.match.record.path)) {
      return Invalid("'", path, "' cannot be both read and written; give -pgnout another file");
    }
    // A mistyped name is found now, and not after the files before it. A pipe opens only once.
    if (std::error_code ignored; !std::filesystem::is_fifo(path, ignored)) {
      STARHOP_RETURN_IF_ERROR(OpenToRead(path).status());
    }
  }
  Entrant coach = request.match.engines.at(0);
  if (coach.setup.command.program.empty()) coach.setup.command.program = SiblingProgram("starhop");
  return FileReview(request, coach, cancel).Run();
}

}  // namespace starhop::match
