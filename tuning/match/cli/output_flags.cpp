#include <absl/strings/str_join.h>

#include "tuning/match/cli/flags.h"
#include "tuning/match/play/move_notes.h"

namespace starhop::match {
namespace {

absl::Status FinishWithFile(KeyValues& keys, std::string& path) {
  if (const std::optional<std::string> given = keys.Last("file")) {
    if (given->empty()) keys.Check(Invalid("file= is empty"));
    path = *given;
  }
  return keys.Finish();
}

absl::Status SetPath(const Words& words, std::string& path) {
  KeyValues keys(words, "file");
  return FinishWithFile(keys, path);
}

absl::Status SetRecord(const Words& words, Draft& draft) {
  draft.wants_pgn = true;
  // cutechess writes `-pgnout FILE min fi`. Only finished games are ever kept.
  KeyValues keys(words, "file", {"min", "fi"});
  MoveNotes& notes = draft.match.record.notes;
  keys.Flag("append", draft.match.record.append);
  keys.Flag("min", notes.minimal);
  keys.Flag("nodes", notes.nodes);
  keys.Flag("seldepth", notes.seldepth);
  keys.Flag("nps", notes.nps);
  keys.Flag("hashfull", notes.hashfull);
  keys.Flag("pv", notes.pv);
  keys.Flag("timeleft", notes.time_left);
  keys.Flag("latency", notes.latency);
  for (const std::string& pattern : keys.All("match_line")) notes.line_patterns.push_back(pattern);
  keys.Check(LineFilter(notes.line_patterns).status());
  keys.Ignore({"notation", "tbhits", "fi"});
  return FinishWithFile(keys, draft.match.record.path);
}

absl::Status SetEpd(const Words& words, Draft& draft) {
  draft.wants_epd = true;
  KeyValues keys(words, "file");
  keys.Flag("append", draft.match.epd.append);
  return FinishWithFile(keys, draft.match.epd.path);
}

absl::Status SetLog(const Words& words, Draft& draft) {
  KeyValues keys(words, "file");
  keys.Flag("append", draft.match.log.append);
  keys.Flag("engine", draft.match.log.with_engine_lines);
  keys.Ignore({"level", "realtime", "compress"});
  return FinishWithFile(keys, draft.match.log.path);
}

absl::Status SetDebug(const Words& words, Draft& draft) {
  // A config file may say `debug = true`.
  bool on = true;
  if (words == Words{"all"}) {
    draft.each_words.emplace_back("debug");
  } else if (!words.empty() && !absl::SimpleAtob(words[0], &on)) {
    return Invalid("the value is ", Quoted(words[0]), "; expected all, or none");
  }
  return Set(draft.match.log.echo, on);
}

absl::Status SetReport(const Words& words, Draft& draft) {
  KeyValues keys(words, "file");
  keys.Text("file", draft.html_path);
  keys.Ignore({"penta"});
  return keys.Finish();
}

absl::Status SetOutput(const Words& words, Draft& draft) {
  KeyValues keys(words, "format");
  keys.Choice("format", draft.console.with_fastchess_lines, {"cutechess", "fastchess"});
  return keys.Finish();
}

absl::Status SetCrc(const Words& words, Draft& draft) {
  KeyValues keys(words);
  keys.Flag("pgn", draft.prints_crc);
  return keys.Finish();
}

constexpr int kResults = Flag::kPlay | Flag::kMerge;

constexpr Flag kOutputFlags[] = {
    {"ratinginterval", "N", "In a pipe, print ratings every N games (10)", Flag::kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.console.rating_interval, 0, kMostMs); }},
    {"scoreinterval", "N", "In a pipe, print the score every N games (1)", Flag::kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.console.score_interval, 0, kMostMs); }},
    {"outcomeinterval", "N", "In a pipe, print seats' shares and forfeits every N games (0)",
     Flag::kPlay,
     [](const Words& w, Draft& d) { return SetCount(w, d.console.outcome_interval, 0, kMostMs); }},
    {"event", "TEXT ...", "The Event tag", Flag::kPlay,
     [](const Words& w, Draft& d) { return Set(d.match.record.event, absl::StrJoin(w, " ")); }},
    {"site", "TEXT ...", "The Site tag", Flag::kPlay,
     [](const Words& w, Draft& d) { return Set(d.match.record.site, absl::StrJoin(w, " ")); }},
    {"epdout", "[file=FILE append=BOOL]", "Keep the last position of each game", Flag::kPlay,
     SetEpd},
    {"log", "file=FILE engine=BOOL append=BOOL", "Log every line to and from the engines",
     Flag::kPlay, SetLog},
    {"debug", "[all]", "Print those lines; with all, also send the engines debug on", Flag::kPlay,
     SetDebug},
    {"show-latency", "", "After each game, print how far our times exceed the engines' own",
     Flag::kPlay, [](const Words&, Draft& d) { return Set(d.match.show_latency, true); }},
    {"pgnout", "[file=FILE append=BOOL nodes=BOOL min=BOOL match_line=REGEX]",
     "Keep the games; seldepth, nps, hashfull, pv, timeleft and latency are like nodes",
     kResults | Flag::kReview, SetRecord},
    {"report", "file=FILE", "Write a page of HTML with the table and the curves", kResults,
     SetReport},
    {"json", "file=FILE", "Write the same as data", kResults,
     [](const Words& w, Draft& d) { return SetPath(w, d.json_path); }},
    {"output", "format=cutechess|fastchess", "With fastchess, print its block of results too",
     kResults, SetOutput},
    {"crc32", "pgn=BOOL", "At the end, print the checksum of the -pgnout file", kResults, SetCrc},
    {"out", "file=FILE", "The book: games if it ends in .pgn, else a FEN a line (standard output)",
     Flag::kOpenings, [](const Words& w, Draft& d) { return SetPath(w, d.book_path); }},
    {"resultformat", "FORMAT", nullptr, Flag::kPlay, Accept},
    {"testEnv", "", nullptr, Flag::kPlay, Accept},
};

}  // namespace

std::span<const Flag> OutputFlags() { return kOutputFlags; }

}  // namespace starhop::match
