#include "tuning/match/cli/flags.h"

#include <algorithm>
#include <limits>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "platform/cores.h"
#include "tuning/match/records/match_tag.h"

namespace starhop::match {
namespace {

using absl::Status;

template <class T>
Status SetOptional(const Words& words, std::optional<T>& number, std::type_identity_t<T> least,
                   std::type_identity_t<T> most) {
  return ReadNumber("the value", words[0], number.emplace(), least, most);
}

// Scripts write "no limit" as a huge number, so anything above `most` stands for `most`.
Words Capped(Words words, absl::string_view prefix, std::int64_t most) {
  for (std::string& word : words) {
    std::int64_t number = 0;
    if (absl::StartsWithIgnoreCase(word, prefix) &&
        absl::SimpleAtoi(word.substr(prefix.size()), &number) && number > most) {
      word = absl::StrCat(prefix, most);
    }
  }
  return words;
}

// One above the limit is kept, for the check that knows whether an SPRT will end the match.
Status SetLength(const Words& words, std::optional<std::int64_t>& number, int most) {
  if (Capped(words, "", most) != words) return Set(number, most + 1);
  return SetOptional(words, number, 1, most);
}

Status AddEngine(const Words& words, Draft& draft) {
  draft.engine_words.push_back(words);
  return EntrantOf(words, {}).status();
}

Status AddToEach(const Words& words, Draft& draft) {
  draft.each_words.insert(draft.each_words.end(), words.begin(), words.end());
  return EntrantOf(words, {}).status();
}

// Zero is every core, and a number below it leaves that many free.
Status SetConcurrency(const Words& words, Draft& draft) {
  MatchSettings& match = draft.match;
  STARHOP_RETURN_IF_ERROR(SetCount(words, match.concurrency, -kMostConcurrency, kMostConcurrency));
  if (match.concurrency > 0) return absl::OkStatus();
  match.concurrency = std::clamp(UsableCores() + match.concurrency, 1, kMostConcurrency);
  if (match.overload == Overload::kRefuse) match.overload = Overload::kPlayFewerGames;
  return absl::OkStatus();
}

// "3,5,7-11".
Status SetAffinity(const Words& words, Draft& draft) {
  constexpr int kLastCpu = 1023;
  std::vector<int>& cpus = draft.match.affinity.emplace();
  if (words.empty()) return absl::OkStatus();
  for (const absl::string_view range : absl::StrSplit(words[0], ',')) {
    const std::vector<absl::string_view> ends = absl::StrSplit(range, absl::MaxSplits('-', 1));
    int first = 0, last = 0;
    STARHOP_RETURN_IF_ERROR(ReadNumber("a CPU", ends.front(), first, 0, kLastCpu));
    STARHOP_RETURN_IF_ERROR(ReadNumber("a range's end", ends.back(), last, first, kLastCpu));
    while (first <= last) cpus.push_back(first++);
  }
  return absl::OkStatus();
}

Status SetVariant(const Words& words, Draft&) {
  const std::string name =
      absl::StrReplaceAll(absl::AsciiStrToLower(words[0]), {{" ", ""}, {"-", ""}});
  if (name == "standard" || name == "chinesecheckers") return absl::OkStatus();
  return Invalid(Quoted(words[0]),
                 " is another game; expected standard, and -rule for house rules");
}

Status SetMoveLimit(const Words& words, Draft& draft) {
  int& limit = draft.match.adjudication.most_rounds;
  STARHOP_RETURN_IF_ERROR(SetCount(Capped(words, "", kMostGameRounds), limit, 0, kMostGameRounds));
  return Set(limit, limit == 0 ? kMostGameRounds : limit);
}

Status SetPause(const Words& words, Draft& draft) {
  int pause = 0;
  STARHOP_RETURN_IF_ERROR(SetCount(words, pause, 0, kMostMs));
  return Set(draft.match.pause, Milliseconds(pause));
}

Status SetRules(const Words& words, Draft& draft) {
  KeyValues keys(words);
  for (const auto& [name, value] : keys.WithPrefix("")) {
    keys.Check(SetRule(draft.match.rules, name, value));
  }
  return keys.Finish();
}

Status SetFormat(const Words& words, Draft& draft) {
  // A pyramid has the pairings of a round robin, in another order.
  const bool is_alias = absl::EqualsIgnoreCase(words[0], "round-robin") ||
                        absl::EqualsIgnoreCase(words[0], "pyramid");
  draft.is_knockout = absl::EqualsIgnoreCase(words[0], "knockout");
  if (is_alias || draft.is_knockout) return Set(draft.match.format, Format::kRoundRobin);
  KeyValues keys(words, "the value");
  keys.Choice("the value", draft.match.format, {"roundrobin", "gauntlet"});
  return keys.Finish();
}

Status SetOpenings(const Words& words, Draft& draft) {
  OpeningSettings& openings = draft.match.openings;
  KeyValues keys(Capped(words, "plies=", kMostOpeningPlies), "file");
  if (const std::optional<std::string> path = keys.Last("file")) {
    if (path->empty()) keys.Check(Invalid("file= is empty"));
    openings.path = *path;
    openings.kind = OpeningSettings::KindOf(*path);
  }
  keys.Choice("format", openings.kind, {"epd", "pgn"});
  keys.Choice("order", openings.shuffled, {"sequential", "random"});
  if (int plies = 0; keys.Number("plies", plies, 0, kMostOpeningPlies)) openings.plies = plies;
  keys.Number("start", openings.first, 1, std::numeric_limits<int>::max());
  keys.Ignore({"policy"});
  return keys.Finish();
}

Status SetResign(const Words& words, Draft& draft) {
  Adjudication::Resign resign;
  KeyValues keys(words);
  keys.Number("movecount", resign.moves, 0, kMostGameRounds);
  if (!keys.Number("score", resign.score, 0, 1'000'000)) keys.Check(Invalid("it needs score="));
  keys.Flag("twosided", resign.two_sided);
  draft.match.adjudication.resign = resign.moves > 0 ? std::optional(resign) : std::nullopt;
  return keys.Finish();
}

Status SetDraw(const Words& words, Draft& draft) {
  Adjudication::Draw draw;
  KeyValues keys(words);
  keys.Number("movenumber", draw.from_round, 0, kMaxRoundLimit);
  keys.Number("movecount", draw.moves, 0, kMostGameRounds);
  keys.Number("score", draw.score, 0, 1'000'000);
  draft.match.adjudication.draw = draw.moves > 0 ? std::optional(draw) : std::nullopt;
  return keys.Finish();
}

Status SetSprt(const Words& words, Draft& draft) {
  KeyValues keys(words);
  draft.match.sprt = ReadSprt(keys);
  return keys.Finish();
}

Status SetShard(const Words& words, Draft& draft) {
  const absl::StatusOr<Shard> shard = ParseShard(words[0]);
  return shard.ok() ? Set(draft.match.shard, *shard) : shard.status();
}

Status SetQuick(const Words& words, Draft& draft) {
  KeyValues keys(words);
  const Words programs = keys.All("cmd");
  const std::optional<std::string> book = keys.Last("book");
  if (programs.size() != 2) keys.Check(Invalid("it needs cmd= twice"));
  for (const std::string& program : programs) draft.engine_words.push_back({"cmd=" + program});
  if (book) keys.Check(SetOpenings({"file=" + *book, "order=random"}, draft));
  draft.default_words = {"tc=10+0.1"};
  if (!draft.rounds) draft.rounds = 25'000;
  if (draft.match.concurrency == 1) keys.Check(SetConcurrency({"-2"}, draft));
  return keys.Finish();
}

constexpr int kPlay = Flag::kPlay;
constexpr int kEngines = Flag::kPlay | Flag::kOpenings | Flag::kReview;

// The reader of the command line sees to -config itself.
constexpr Flag kFlags[] = {
    {"engine", "KEY=VALUE ...", "Add an engine; the keys are listed below", kEngines, AddEngine},
    {"each", "KEY=VALUE ...", "Keys for every engine that does not set its own", kEngines,
     AddToEach},
    {"players", "2|3|4|6", "The number of seats (2)", kEngines,
     [](const Words& w, Draft& d) { return SetRule(d.match.rules, "Players", w[0]); }},
    {"rule", "NAME=VALUE ...", "House rules, for the referee and every engine", kEngines, SetRules},
    {"concurrency", "N", "Games at once, or moves of a review (1); 0 for one a core", kEngines,
     SetConcurrency},
    {"force-concurrency", "", "Allow more busy threads than cores on a clock",
     kPlay | Flag::kOpenings,
     [](const Words&, Draft& d) { return Set(d.match.overload, Overload::kAllow); }},
    {"srand", "N", "The seed of the openings and the seating (a fresh one)",
     kPlay | Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.match.seed, 0, UINT64_MAX); }},
    {"startup-ms", "N", "The wait for a handshake or an option (10000)", kEngines,
     [](const Words& w, Draft& d) { return SetOptional(w, d.startup_ms, 1, kMostMs); }},
    {"ping-ms", "N", "The wait for any other readyok (10000)", kEngines,
     [](const Words& w, Draft& d) { return SetOptional(w, d.ping_ms, 1, kMostMs); }},
    {"ucinewgame-ms", "N", "The wait for readyok after a new game (as -ping-ms)", kEngines,
     [](const Words& w, Draft& d) { return SetOptional(w, d.new_game_ms, 1, kMostMs); }},
    {"rounds", "N", "Openings, each played in every seat (2; with -sprt, to a verdict)", kPlay,
     [](const Words& w, Draft& d) { return SetLength(w, d.rounds, kMostRounds); }},
    {"games", "N", "Games for each pair of engines, times -rounds", kPlay,
     [](const Words& w, Draft& d) { return SetLength(w, d.games, 2 * kMostRounds); }},
    {"tournament", "roundrobin|gauntlet", "All against all, or the first against the rest", kPlay,
     SetFormat},
    {"seeds", "N", "How many engines run the gauntlet (1)", kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.match.leaders, 0, kMostEngines); }},
    {"noswap", "", "The first engine of a pair keeps its seat, and each game has its own opening",
     kPlay, [](const Words&, Draft& d) { return Set(d.match.swap_seats, false); }},
    {"reverse", "", "The first engine of a pair starts in the last seat", kPlay,
     [](const Words&, Draft& d) { return Set(d.match.reverse_seats, true); }},
    {"quick", "cmd=PROGRAM cmd=PROGRAM book=FILE",
     "25000 rounds at tc=10+0.1, on all cores but two", kPlay, SetQuick},
    {"use-affinity", "[CPUS]", "Bind each game's engines to CPUs of their own, as in 3,5,7-11",
     kPlay, SetAffinity},
    {"wait", "MS", "A pause between games (0)", kPlay, SetPause},
    {"check-mate-pvs", "", "Tell of a mate whose line does not bear it out", kPlay,
     [](const Words&, Draft& d) { return Set(d.match.check_mate_pvs, true); }},
    {"strict", "", "Fail at the first forfeit, or such mate", kPlay,
     [](const Words&, Draft& d) { return Set(d.match.strict, true); }},
    {"openings", "file=FILE format=epd|pgn order=sequential|random plies=N start=N",
     "A book; without one, distinct openings are made from the seed", kPlay, SetOpenings},
    {"resign", "movecount=N score=CP twosided=BOOL", "Two players: end a game that is lost", kPlay,
     SetResign},
    {"draw", "movenumber=N movecount=N score=CP", "Two players: end a game that stays level", kPlay,
     SetDraw},
    {"maxmoves", "N", "After N moves a seat, the least distance wins", kPlay, SetMoveLimit},
    {"resume", "", "Go on with the match in the -pgnout file", kPlay,
     [](const Words&, Draft& d) { return Set(d.match.record.resume, true); }},
    {"shard", "K/N", "Play only every Nth round, from the Kth", kPlay, SetShard},
    {"sprt", "elo0=X elo1=X alpha=X beta=X model=logistic|normalized|bayesian",
     "Test whether the first engine is elo0 or elo1 above the second", kPlay | Flag::kMerge,
     SetSprt},
    {"count", "N", "Openings to write (500)", Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetCount(w, d.book_size, 1, kMostRounds); }},
    {"candidates", "N", "Openings to judge, of which the most even are kept (4 times -count)",
     Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.candidates, 1, 4 * kMostRounds); }},
    {"plies", "N", "Their length (8 to 12, by the player count)", Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.match.openings.plies, 0, 180); }},
    {"config", "file=FILE", "Read flags from a file, one a line; the command line wins", Flag::kAll,
     Accept},
    {"help", "", "Print this", Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kHelp); }},
    {"version", "", "Print the version", Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kVersion); }},
    {"engines", "", "List the engines of cutechess's engines.json, for conf=", Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kListEngines); }},
    {"v", "", nullptr, Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kVersion); }},
    {"h", "", nullptr, Flag::kAll, [](const Words&, Draft& d) { return Set(d.task, Task::kHelp); }},
    {"repeat", "[N]", nullptr, kPlay, Accept},
    {"recover", "", nullptr, kPlay, Accept},
    {"variant", "NAME", nullptr, Flag::kAll, SetVariant},
    {"bookmode", "MODE", nullptr, kPlay, Accept},
    {"tb", "PATHS", nullptr, kPlay, Accept},
    {"tbpieces", "N", nullptr, kPlay, Accept},
    {"tbignore50", "", nullptr, kPlay, Accept},
    {"tbadjudicate", "WHICH", nullptr, kPlay, Accept},
    {"autosaveinterval", "N", nullptr, kPlay, Accept},
};

}  // namespace

std::span<const Flag> Flags() {
  static const std::vector<Flag> all = [] {
    std::vector<Flag> flags(std::begin(kFlags), std::end(kFlags));
    flags.insert(flags.end(), OutputFlags().begin(), OutputFlags().end());
    return flags;
  }();
  return all;
}

}  // namespace starhop::match
