// What an engine writes at the start of a game, taken as far as a match's or a review's record.
#include <absl/strings/match.h>

#include "base/text.h"
#include "engine/movegen.h"
#include "protocol/client/engine_option.h"
#include "protocol/client/explanation.h"
#include "protocol/client/info.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"
#include "tuning/match/play/adjudicator.h"
#include "tuning/match/records/annotation.h"

namespace starhop::fuzz::replies {
namespace {

using Words = std::span<const absl::string_view>;

void TryInfo(Words words) {
  const client::Info info = client::ParseInfo(words);
  GameRecord game;
  for (const Move move : client::LegalPrefix(game.start, info.pv)) {
    Require(IsLegal(game.FinalPosition(), move), "the prefix is legal");
    game.moves.push_back(
        {move, false, info.score, info.depth, /*milliseconds=*/0, info.nodes, 0, info.text});
  }
  const match::Adjudication early = {{{.score = 500, .two_sided = true}}, {{.score = 5}}};
  if (const auto ending = match::Adjudicate(game, game.FinalPosition(), early)) {
    game.result = ending->result;
  }
  RequireRoundTrip(game);
}

void TryOption(Words words) {
  const std::optional<client::EngineOption> option = client::ParseOption(words);
  if (!option) return;
  const absl::StatusOr<std::string> command = option->CommandFor(option->default_value);
  if (Succeeded(command.status())) Require(!absl::StrContains(*command, '\n'), "it is one line");
}

void TryExplanation(const std::vector<std::string>& lines) {
  GameRecord game;
  const absl::StatusOr<Explanation> read = client::ParseExplanation(game.start, lines);
  if (!Succeeded(read.status())) return;
  Require(IsLegal(game.start, read->played.move), "the move explained is legal");
  game.moves.push_back({read->played.move});
  match::Annotate(game, {&*read, 1}, lines[0]);
  Require(!match::ReviewLines(game, {&*read, 1}).empty(), "a review says something");
  RequireRoundTrip(game);
}

}  // namespace

void Try(absl::string_view input) {
  std::vector<std::string> lines;
  for (const absl::string_view line : LinesOf(input)) {
    const std::vector<absl::string_view> words =
        SplitWords(lines.emplace_back(WithoutControls(line)));
    if (words.empty()) continue;
    if (words[0] == "info") TryInfo(Words(words).subspan(1));
    if (words[0] == "option") TryOption(Words(words).subspan(1));
  }
  TryExplanation(lines);
}

}  // namespace starhop::fuzz::replies
