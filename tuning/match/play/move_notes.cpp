#include "tuning/match/play/move_notes.h"

#include <algorithm>
#include <cstdlib>
#include <regex>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "base/text.h"
#include "tuning/match/play/adjudicator.h"

namespace starhop::match {
namespace {

// std::regex recurses for each character.
constexpr std::size_t kLongestMatchedLine = 1000;
// A game must stay small enough to be read again.
constexpr std::size_t kMostCommentBytes = 1 << 20;

// The time that passed on our clock, less the time that the engine says it took.
std::optional<std::int64_t> LatencyOf(const client::Answer& answer) {
  const std::optional<std::int64_t> reported = answer.info.milliseconds;
  if (!reported || *reported < 0 || *reported > 1'000'000'000) return std::nullopt;
  return std::chrono::round<Milliseconds>(answer.elapsed).count() - *reported;
}

std::string CommentFor(const MoveNotes& wanted, const client::Answer& answer,
                       std::optional<Milliseconds> left) {
  const client::Info& info = answer.info;
  std::vector<std::string> parts;
  if (wanted.seldepth && info.seldepth) parts.push_back(absl::StrCat("sd=", *info.seldepth));
  if (wanted.nps && info.nps) parts.push_back(absl::StrCat("nps=", *info.nps));
  if (wanted.hashfull && info.hashfull) parts.push_back(absl::StrCat("hashfull=", *info.hashfull));
  if (wanted.time_left && left)
    parts.push_back(absl::StrFormat("tl=%.3fs", left->count() / 1000.0));
  if (const auto latency = LatencyOf(answer); wanted.latency && latency) {
    parts.push_back(absl::StrFormat("latency=%.3fs", *latency / 1000.0));
  }
  if (wanted.pv && !info.pv.empty()) parts.push_back(absl::StrCat("pv=\"", info.pv, "\""));
  for (const std::string& line : answer.lines) parts.push_back(absl::StrCat("line=\"", line, "\""));
  return absl::StrJoin(parts, ", ");
}

// Empty if the line is legal, is as long as the score says, and ends the game that way.
std::string FaultOfMate(Position position, const client::Info& info, client::Dialect dialect) {
  if (!info.score || !info.score->is_mate || info.is_bound) return "";
  const Seat mover = position.turn();
  const std::vector<Move> line = client::LegalPrefix(position, info.pv);
  std::int64_t length = 0;
  for (const Move move : line) {
    length += dialect == client::Dialect::kUgi || position.turn() == mover;
    position.Play(move);
  }
  if (line.size() != SplitWords(info.pv).size()) return "has an illegal move";
  const std::optional<Outcome> outcome = position.outcome();
  if (!outcome) return "stops before the end of the game";
  if (!outcome->winner ||
      (outcome->winner == position.rules().SideOf(mover)) != (info.score->value > 0))
    return "ends in another result";
  return length == std::abs(std::int64_t{info.score->value}) ? "" : "has another length";
}

}  // namespace

absl::StatusOr<std::function<bool(absl::string_view)>> LineFilter(
    const std::vector<std::string>& patterns) {
  if (patterns.empty()) return std::function<bool(absl::string_view)>();
  std::vector<std::regex> compiled;
  for (const std::string& pattern : patterns) {
    if (pattern.size() > kLongestMatchedLine)
      return Invalid("match_line is longer than ", kLongestMatchedLine, " bytes");
    try {
      compiled.emplace_back(pattern);
    } catch (const std::regex_error& error) {
      return Invalid("match_line is ", Quoted(pattern),
                     ", which is no regular expression: ", error.what());
    }
  }
  return [compiled](absl::string_view line) {
    return line.size() <= kLongestMatchedLine &&
           std::ranges::any_of(compiled, [&](const std::regex& pattern) {
             return std::regex_search(line.begin(), line.end(), pattern);
           });
  };
}

void NoteTaker::OnMove(const Entrant& entrant, const Position& position,
                       const client::Answer& answer, const GameClock& clock, RecordedMove& played) {
  const MoveNotes& wanted = settings_.record.notes;
  if (!wanted.nodes) played.nodes.reset();
  std::string comment = CommentFor(
      wanted, answer, entrant.allowance.clock ? std::optional(clock.left()) : std::nullopt);
  comment_bytes_ += comment.size();
  if (comment_bytes_ <= kMostCommentBytes) played.comment = std::move(comment);

  if (const auto latency = LatencyOf(answer); settings_.show_latency && latency) {
    Latency& seat = latencies_[position.turn()];
    seat = {seat.moves + 1, seat.total + *latency,
            seat.moves == 0 ? *latency : std::max(seat.most, *latency)};
  }
  if (!settings_.check_mate_pvs || !false_mate_.empty()) return;
  if (const std::string fault = FaultOfMate(position, answer.info, entrant.setup.dialect);
      !fault.empty()) {
    false_mate_ = absl::StrCat(SeatName(position.turn(), position.players()), " reports mate ",
                               answer.info.score->value, " in round ", position.round(),
                               " with a line that ", fault);
  }
}

std::vector<std::string> NoteTaker::Notes() const {
  std::vector<std::string> notes;
  if (!false_mate_.empty()) notes.push_back(false_mate_);
  for (Seat seat = 0; seat < settings_.rules.players; ++seat) {
    const Latency& latency = latencies_[seat];
    if (latency.moves == 0) continue;
    notes.push_back(absl::StrFormat("%s has a latency of %.1f ms a move, and %d ms at most",
                                    SeatName(seat, settings_.rules.players),
                                    static_cast<double>(latency.total) / latency.moves,
                                    latency.most));
  }
  return notes;
}

}  // namespace starhop::match
