#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "tuning/match/cli/flags.h"

namespace starhop::match {
namespace {

constexpr char kUsage[] = R"(Example:
  starhop-match -engine cmd=build/starhop name=ab \
    -engine cmd=build/starhop name=mc option.Search=mcts \
    -each tc=1+0.02 -players 3 -rounds 50 -concurrency 2 -pgnout file=games.pgn

Usage:
  starhop-match FLAGS                   Play a match or a tournament
  starhop-match rate -engine KEYS       Rate one engine on Starhop's scale, with a match's flags
  starhop-match check -engine KEYS      Test its protocol and its moves, with -players and -rule
  starhop-match merge FILE... FLAGS     Join the PGN files of a match's shards
  starhop-match openings FLAGS          Write a book of near-even openings, judged by an engine
  starhop-match review FILE... FLAGS    Annotate games, with each seat's accuracy and turning point
  starhop-match --compliance PROGRAM    Check that an engine speaks UCI as a match needs)";

constexpr char kEngineKeys[] = R"(
Engine keys:
  cmd=PROGRAM         The program, never a shell line
  arg=TEXT            One of its arguments; repeat it for more
  name=TEXT           Its name in the results
  dir=FOLDER          Where it runs, and where a relative cmd starts from
  proto=ugi|uci       Its dialect (ugi)
  option.NAME=VALUE   One of its options
  tc=10+0.1           A clock: [moves/][minutes:]seconds[+increment]
  st=SECONDS          Time for each move
  nodes=N depth=N     Limits for each move
  timemargin=MS       How far it may overrun its time (200)
  timeout=SECONDS     How long a move may take with neither tc nor st (60)
  restart=on|off      A new process for every game (off)
  ponder              It thinks on its rival's time, with two players
  whitepov            Its scores are from seat A's side
  stderr=FILE         Where its standard error is added
  initstr=TEXT        Lines to send it first, parted by \n
  debug               Send it debug on
  tscale=X            Multiplies timeout and the waits for its answers (1)
  conf=NAME           Its keys from cutechess's engines.json

Rules:
)";

}  // namespace

absl::string_view UsageText() { return kUsage; }

std::string HelpText() {
  const std::pair<int, const char*> sections[] = {
      {Flag::kPlay | Flag::kOpenings | Flag::kReview, "For a match, openings and review"},
      {Flag::kPlay | Flag::kOpenings, "For a match, and for openings"},
      {Flag::kPlay, "For a match"},
      {Flag::kPlay | Flag::kMerge, "For a match, and for merge"},
      {Flag::kPlay | Flag::kMerge | Flag::kReview, "For a match, merge and review"},
      {Flag::kOpenings, "For openings"},
      {Flag::kAll, "For all"}};
  std::string text = absl::StrCat(
      "starhop-match plays Chinese Checkers engines against each other.\n\n", kUsage, "\n");
  for (const auto& [tasks, title] : sections) {
    absl::StrAppendFormat(&text, "\n%s:\n", title);
    for (const Flag& flag : Flags()) {
      if (flag.tasks != tasks || flag.help == nullptr) continue;
      const std::string form = absl::StrFormat("  -%s %s", flag.name, flag.values);
      absl::StrAppendFormat(&text, "%-21s%s %s\n", form,
                            form.size() > 20 ? absl::StrCat("\n", std::string(21, ' ')) : "",
                            flag.help);
    }
  }
  text += kEngineKeys;
  for (const RuleOption& rule : RuleOptions()) {
    absl::StrAppendFormat(&text, "  %-19s %s (%s)\n", rule.name,
                          rule.values.empty() ? "N" : absl::StrJoin(rule.values, "|"),
                          rule.ValueIn({}));
  }
  return text;
}

}  // namespace starhop::match
