#include "tuning/match/play/referee.h"

#include <utility>
#include <vector>

#include "base/text.h"
#include "engine/movegen.h"
#include "tuning/match/play/adjudicator.h"

namespace starhop::match {
namespace {

// How long an engine past its time gets to show that it is late and not hung. It loses either way.
constexpr Milliseconds kLastCall{500};

const char* TerminationFor(const absl::Status& fault) {
  if (absl::IsOutOfRange(fault)) return kOutOfTime;
  if (absl::IsDeadlineExceeded(fault)) return kHung;
  if (absl::IsUnavailable(fault)) return kCrashed;
  return absl::IsFailedPrecondition(fault) ? kIllegalMove : kBrokeProtocol;
}

// OpenBench sorts forfeits by the words "disconnect", "stalls", "on time" and "illegal".
const char* HeadlineFor(const absl::Status& fault) {
  if (absl::IsDeadlineExceeded(fault)) return " hangs, and its connection stalls: it ";
  return absl::IsUnavailable(fault) ? " disconnects: it " : " ";
}

class Referee {
 public:
  Referee(const Opening& opening, std::span<const Contestant> seats, const std::stop_token& cancel,
          const MoveListener& on_move)
      : seats_(seats),
        cancel_(cancel),
        on_move_(on_move),
        line_(opening.start),
        record_{.start = opening.start} {
    for (const Contestant& seat : seats) clocks_.emplace_back(seat.allowance);
    for (const Move move : opening.moves) Record({.move = move, .from_book = true});
  }

  absl::StatusOr<GameRecord> Play(const Adjudication& adjudication) {
    for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
      if (const absl::Status fault = Prepare(seat); !fault.ok()) return Forfeit(seat, fault);
    }
    while (true) {
      if (auto ending = Adjudicate(record_, line_.position(), adjudication)) return End(*ending);
      const Seat seat = line_.position().turn();
      if (const absl::Status fault = TakeTurn(seat); !fault.ok()) return Forfeit(seat, fault);
    }
  }

 private:
  absl::Status Prepare(Seat seat) {
    client::Engine& engine = *seats_[seat].engine;
    if (!engine.running()) STARHOP_RETURN_IF_ERROR(engine.Start(record_.start.rules(), cancel_));
    for (const auto& [name, value] : seats_[seat].options)
      STARHOP_RETURN_IF_ERROR(engine.SetOption(name, value, cancel_));
    return engine.NewGame(cancel_);
  }

  absl::Status TakeTurn(Seat seat) {
    // UGI promises never to ask for a move where there is none.
    if (IsLegal(line_.position(), Move::Pass())) {
      Record({});
      return absl::OkStatus();
    }
    const absl::StatusOr<client::Answer> answer = Ask(seat);
    STARHOP_RETURN_IF_ERROR(answer.status());
    clocks_[seat].Spend(answer->elapsed);
    RecordedMove played{.move = answer->move,
                        .score = answer->info.score,
                        .depth = answer->info.depth,
                        .milliseconds = std::chrono::round<Milliseconds>(answer->elapsed).count(),
                        .nodes = answer->info.nodes};
    if (on_move_) on_move_(line_.position(), *answer, clocks_[seat], played);
    Record(std::move(played));
    return answer->reply ? Ponder(seat, *answer->reply) : absl::OkStatus();
  }

  // Only with two players does one reply bring the turn back.
  absl::Status Ponder(Seat seat, Move reply) {
    client::Engine& engine = *seats_[seat].engine;
    if (!engine.can_ponder() || seats_.size() != 2 || line_.position().IsOver())
      return absl::OkStatus();
    client::GameLine guess = line_;
    guess.Play(reply);
    if (guess.position().IsOver() || IsLegal(guess.position(), Move::Pass()))
      return absl::OkStatus();
    client::SearchLimits limits = LimitsFor(seat);
    limits.ponder = true;
    STARHOP_RETURN_IF_ERROR(engine.SetPosition(guess, cancel_));
    STARHOP_RETURN_IF_ERROR(engine.Go(limits));
    pondering_on_[seat] = guess.command();
    return absl::OkStatus();
  }

  absl::Status StopPondering(Seat seat) {
    const bool is_pondering = !std::exchange(pondering_on_[seat], "").empty();
    return is_pondering ? seats_[seat].engine->PonderMiss(cancel_) : absl::OkStatus();
  }

  absl::Status StartSearch(Seat seat) {
    client::Engine& engine = *seats_[seat].engine;
    if (pondering_on_[seat] == line_.command()) {
      pondering_on_[seat].clear();
      return engine.PonderHit();
    }
    STARHOP_RETURN_IF_ERROR(StopPondering(seat));
    STARHOP_RETURN_IF_ERROR(engine.SetPosition(line_, cancel_));
    return engine.Go(LimitsFor(seat));
  }

  absl::StatusOr<client::Answer> Ask(Seat seat) {
    client::Engine& engine = *seats_[seat].engine;
    const Clock::duration limit = clocks_[seat].Limit();
    STARHOP_RETURN_IF_ERROR(StartSearch(seat));
    absl::StatusOr<client::Answer> answer = engine.AwaitMove(Clock::now() + limit, cancel_);
    if (absl::IsDeadlineExceeded(answer.status())) {
      answer = engine.Stop(Clock::now() + kLastCall, cancel_);
    }
    const auto in_ms = [](Clock::duration time) {
      return std::chrono::ceil<Milliseconds>(time).count();
    };
    const char* cure =
        seats_[seat].allowance.is_timed() ? " (raise timemargin=)" : " (raise timeout=)";
    if (absl::IsDeadlineExceeded(answer.status())) {
      return absl::DeadlineExceededError(absl::StrCat(
          "has no move in its ", in_ms(limit), " ms of time, nor after being told to stop", cure));
    }
    if (answer.ok() && answer->elapsed > limit) {
      return absl::OutOfRangeError(absl::StrCat("loses on time: ", in_ms(answer->elapsed),
                                                " ms for a move, with ", in_ms(limit), " allowed",
                                                cure));
    }
    return answer;
  }

  client::SearchLimits LimitsFor(Seat mover) const {
    const Allowance& own = seats_[mover].allowance;
    client::SearchLimits limits{.moves_to_go = clocks_[mover].MovesToGo(),
                                .move_time = own.move_time,
                                .nodes = own.nodes,
                                .depth = own.depth};
    for (Seat seat = 0; own.clock && seat < std::ssize(seats_); ++seat) {
      // Engines expect a clock for every seat, so a rival who has none is shown with the mover's.
      const Seat shown = seats_[seat].allowance.clock ? seat : mover;
      limits.clocks[seat] = {clocks_[shown].left(), seats_[shown].allowance.clock->increment};
    }
    return limits;
  }

  void Record(RecordedMove played) {
    line_.Play(played.move);
    record_.moves.push_back(std::move(played));
  }

  absl::StatusOr<GameRecord> Forfeit(Seat seat, const absl::Status& fault) {
    seats_[seat].engine->Kill();
    if (absl::IsCancelled(fault) || absl::IsInternal(fault)) return fault;
    const int players = record_.start.players();
    return End({GameResult::ForfeitAt(line_.position(), seat), TerminationFor(fault),
                absl::StrCat(SeatName(seat, players), HeadlineFor(fault), fault.message())});
  }

  GameRecord End(const Ending& ending) {
    for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
      // The game is decided, so an engine that cannot stop now is only restarted.
      if (!StopPondering(seat).ok()) seats_[seat].engine->Kill();
    }
    record_.result = ending.result;
    record_.termination = ending.termination;
    record_.reason = ending.reason;
    return std::move(record_);
  }

  std::span<const Contestant> seats_;
  const std::stop_token& cancel_;
  const MoveListener& on_move_;
  client::GameLine line_;
  GameRecord record_;
  std::vector<GameClock> clocks_;
  BySeat<std::string> pondering_on_;  // The `position` line, or nothing
};

}  // namespace

absl::StatusOr<GameRecord> PlayGame(const Opening& opening, std::span<const Contestant> seats,
                                    const Adjudication& adjudication, const std::stop_token& cancel,
                                    const MoveListener& on_move) {
  return Referee(opening, seats, cancel, on_move).Play(adjudication);
}

}  // namespace starhop::match
