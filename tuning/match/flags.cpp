#include "tuning/match/flags.h"

#include <limits>

#include <absl/strings/match.h>

#include "tuning/match/key_values.h"
#include "tuning/match/match_tag.h"

namespace starhop::match {
namespace {

using absl::Status;

template <class T>
Status SetOptional(const Words& words, std::optional<T>& number, std::type_identity_t<T> least,
                   std::type_identity_t<T> most) {
  return ParseNumber("the value", words[0], number.emplace(), least, most);
}

Status SetCount(const Words& words, int& number, int least, int most) {
  return ParseNumber("the value", words[0], number, least, most);
}

template <class T, class Value>
Status Set(T& target, const Value& value) {
  target = value;
  return absl::OkStatus();
}

Status Accept(const Words&, Draft&) { return absl::OkStatus(); }

Status AddEngine(const Words& words, Draft& draft) {
  draft.engine_words.push_back(words);
  Entrant trial;
  return ReadEntrant(words, trial);
}

Status AddToEach(const Words& words, Draft& draft) {
  draft.each_words.insert(draft.each_words.end(), words.begin(), words.end());
  Entrant trial;
  return ReadEntrant(words, trial);
}

Status SetRules(const Words& words, Draft& draft) {
  KeyValues keys(words);
  for (const auto& [name, value] : keys.WithPrefix("")) {
    keys.Check(SetRule(draft.match.rules, name, value));
  }
  return keys.Finish();
}

Status SetFormat(const Words& words, Draft& draft) {
  if (absl::EqualsIgnoreCase(words[0], "round-robin")) {
    return Set(draft.match.format, Format::kRoundRobin);
  }
  KeyValues keys(words, "the value");
  keys.Choice("the value", draft.match.format, {"roundrobin", "gauntlet"});
  return keys.Finish();
}

Status SetOpenings(const Words& words, Draft& draft) {
  OpeningSettings& openings = draft.match.openings;
  KeyValues keys(words, "file");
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
  keys.Number("movecount", resign.moves, 1, kMostGameRounds);
  if (!keys.Number("score", resign.score, 0, 1'000'000)) keys.Check(Invalid("it needs score="));
  keys.Flag("twosided", resign.two_sided);
  draft.match.adjudication.resign = resign;
  return keys.Finish();
}

Status SetDraw(const Words& words, Draft& draft) {
  Adjudication::Draw draw;
  KeyValues keys(words);
  keys.Number("movenumber", draw.from_round, 0, kMaxRoundLimit);
  keys.Number("movecount", draw.moves, 1, kMostGameRounds);
  keys.Number("score", draw.score, 0, 1'000'000);
  draft.match.adjudication.draw = draw;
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

Status FinishWithFile(KeyValues& keys, std::string& path) {
  keys.Text("file", path);
  STARHOP_RETURN_IF_ERROR(keys.Finish());
  return path.empty() ? Invalid("it needs file=FILE") : absl::OkStatus();
}

Status SetPath(const Words& words, std::string& path) {
  KeyValues keys(words, "file");
  return FinishWithFile(keys, path);
}

Status SetRecord(const Words& words, Draft& draft) {
  Words kept = words;
  if (kept.size() > 1)
    std::erase_if(kept, [](auto& word) { return word == "min" || word == "fi"; });
  KeyValues keys(kept, "file");
  keys.Flag("append", draft.match.record.append);
  keys.Flag("nodes", draft.match.record.with_nodes);
  keys.Ignore(
      {"notation", "seldepth", "nps", "hashfull", "tbhits", "pv", "timeleft", "latency", "min"});
  return FinishWithFile(keys, draft.match.record.path);
}

Status SetLog(const Words& words, Draft& draft) {
  KeyValues keys(words, "file");
  keys.Flag("append", draft.match.log.append);
  keys.Flag("engine", draft.match.log.with_engine_lines);
  keys.Ignore({"level", "realtime"});
  return FinishWithFile(keys, draft.match.log.path);
}

Status SetReport(const Words& words, Draft& draft) {
  KeyValues keys(words, "file");
  keys.Text("file", draft.html_path);
  keys.Ignore({"penta"});
  return keys.Finish();
}

constexpr int kPlay = Flag::kPlay;
constexpr int kResults = Flag::kPlay | Flag::kMerge;
constexpr int kEngines = Flag::kPlay | Flag::kOpenings | Flag::kReview;
constexpr int kMostMs = 1'000'000'000;

// The reader of the command line sees to -config itself.
constexpr Flag kFlags[] = {
    {"engine", "KEY=VALUE ...", "Add an engine; the keys are listed below", kEngines, AddEngine},
    {"each", "KEY=VALUE ...", "Keys for every engine that does not set its own", kEngines,
     AddToEach},
    {"players", "2|3|4|6", "Seats at the table (2)", kEngines,
     [](const Words& w, Draft& d) { return SetRule(d.match.rules, "Players", w[0]); }},
    {"rule", "NAME=VALUE ...", "House rules, for the referee and every engine", kEngines, SetRules},
    {"concurrency", "N", "Games at once, or moves of a review (1)", kEngines,
     [](const Words& w, Draft& d) {
       return SetCount(w, d.match.concurrency, 1, kMostConcurrency);
     }},
    {"srand", "N", "The seed of the openings and the seating (1)", kPlay | Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.match.seed, 0, UINT64_MAX); }},
    {"startup-ms", "N", "The wait for a handshake or an option (10000)", kEngines,
     [](const Words& w, Draft& d) { return SetOptional(w, d.startup_ms, 1, kMostMs); }},
    {"ping-ms", "N", "The wait for any other readyok (10000)", kEngines,
     [](const Words& w, Draft& d) { return SetOptional(w, d.ping_ms, 1, kMostMs); }},
    {"rounds", "N", "Openings, each played in every seat (2; with -sprt, to a verdict)", kPlay,
     [](const Words& w, Draft& d) { return SetOptional(w, d.rounds, 1, kMostRounds); }},
    {"games", "N", "Games for each pair of engines, times -rounds", kPlay,
     [](const Words& w, Draft& d) { return SetOptional(w, d.games, 1, 2 * kMostRounds); }},
    {"tournament", "roundrobin|gauntlet", "All against all, or the first against the rest", kPlay,
     SetFormat},
    {"seeds", "N", "How many engines run the gauntlet (1)", kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.match.leaders, 1, kMostEngines); }},
    {"openings", "file=FILE format=epd|pgn order=sequential|random plies=N start=N",
     "A book; without one, distinct openings are made from the seed", kPlay, SetOpenings},
    {"resign", "movecount=N score=CP twosided=BOOL", "Two players: end a game that is lost", kPlay,
     SetResign},
    {"draw", "movenumber=N movecount=N score=CP", "Two players: end a game that stays level", kPlay,
     SetDraw},
    {"maxmoves", "N", "After N moves a seat, the least distance wins", kPlay,
     [](const Words& w, Draft& d) {
       return SetCount(w, d.match.adjudication.most_rounds, 1, kMostGameRounds);
     }},
    {"resume", "", "Go on with the match in the -pgnout file", kPlay,
     [](const Words&, Draft& d) { return Set(d.match.record.resume, true); }},
    {"shard", "K/N", "Play only every Nth round, from the Kth", kPlay, SetShard},
    {"ratinginterval", "N", "In a pipe, print ratings every N games (10)", kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.intervals.rating, 0, kMostMs); }},
    {"scoreinterval", "N", "In a pipe, print the score every N games (1)", kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.intervals.score, 0, kMostMs); }},
    {"event", "TEXT", "The Event tag", kPlay,
     [](const Words& w, Draft& d) { return Set(d.match.record.event, w[0]); }},
    {"site", "TEXT", "The Site tag", kPlay,
     [](const Words& w, Draft& d) { return Set(d.match.record.site, w[0]); }},
    {"log", "file=FILE engine=BOOL append=BOOL", "Log every line to and from the engines", kPlay,
     SetLog},
    {"sprt", "elo0=X elo1=X alpha=X beta=X model=logistic|normalized",
     "Test whether the first engine is elo0 or elo1 above the second", kResults, SetSprt},
    {"pgnout", "file=FILE append=BOOL nodes=BOOL", "Keep the games", kResults | Flag::kReview,
     SetRecord},
    {"report", "file=FILE", "Write a page of HTML with the table and the curves", kResults,
     SetReport},
    {"json", "file=FILE", "Write the same as data", kResults,
     [](const Words& w, Draft& d) { return SetPath(w, d.json_path); }},
    {"out", "file=FILE", "The book: games if it ends in .pgn, else a FEN a line (standard output)",
     Flag::kOpenings, [](const Words& w, Draft& d) { return SetPath(w, d.book_path); }},
    {"count", "N", "Openings to write (500)", Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetCount(w, d.book_size, 1, kMostRounds); }},
    {"candidates", "N", "Openings to judge, of which the most even are kept (4 times -count)",
     Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.candidates, 1, 4 * kMostRounds); }},
    {"plies", "N", "Their length (8 to 12, by the table)", Flag::kOpenings,
     [](const Words& w, Draft& d) { return SetOptional(w, d.match.openings.plies, 0, 180); }},
    {"config", "file=FILE", "Read flags from a file, one a line; the command line wins", Flag::kAll,
     Accept},
    {"help", "", "Print this", Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kHelp); }},
    {"version", "", "Print the version", Flag::kAll,
     [](const Words&, Draft& d) { return Set(d.task, Task::kVersion); }},
    {"h", "", nullptr, Flag::kAll, [](const Words&, Draft& d) { return Set(d.task, Task::kHelp); }},
    {"repeat", "[N]", nullptr, kPlay, Accept},
    {"recover", "", nullptr, kPlay, Accept},
    {"force-concurrency", "", nullptr, kPlay, Accept},
    {"autosaveinterval", "N", nullptr, kPlay, Accept},
    {"output", "format=NAME", nullptr, kPlay, Accept},
};

}  // namespace

std::span<const Flag> Flags() { return kFlags; }

}  // namespace starhop::match
