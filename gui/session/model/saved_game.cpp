#include "gui/session/model/saved_game.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/typography.h"
#include "gui/session/model/ending_words.h"
#include "gui/session/model/fields.h"
#include "gui/session/model/names.h"
#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

constexpr int kBoardVersion = 1;

using Tags = std::vector<PgnTag>;
using TextPair = std::pair<absl::string_view, absl::string_view>;

std::optional<PgnTag> TakeTag(Tags& tags, absl::string_view name) {
  const PgnTag* found = FindTag(tags, name);
  if (found == nullptr) return std::nullopt;
  PgnTag tag = *found;
  std::erase_if(tags, [&](const PgnTag& one) { return absl::EqualsIgnoreCase(one.name, name); });
  return tag;
}

void SetTag(Tags& tags, const std::string& name, std::string value) {
  TakeTag(tags, name);
  tags.push_back({name, std::move(value)});
}

absl::Status BadTag(const PgnTag& tag, absl::string_view expected) {
  return Invalid("line ", tag.line, ": ", tag.name, " is ", Quoted(tag.value), "; expected ",
                 expected);
}

std::string SecondsText(Milliseconds time) { return absl::StrFormat("%.10g", time.count() / 1e3); }

std::optional<Milliseconds> ParseSeconds(absl::string_view text, Milliseconds least,
                                         Milliseconds most) {
  double seconds = 0;
  if (!absl::SimpleAtod(text, &seconds)) return std::nullopt;
  const double count = std::round(seconds * 1e3);
  if (!(count >= least.count() && count <= most.count())) return std::nullopt;
  return Milliseconds(static_cast<std::int64_t>(count));
}

std::string OptionsText(const OptionValues& options) {
  const auto escaped = [](const std::string& text) {
    return absl::StrReplaceAll(text, {{"%", "%25"}, {";", "%3B"}, {"=", "%3D"}});
  };
  return absl::StrJoin(options, "; ", [&](std::string* out, const auto& option) {
    absl::StrAppend(out, escaped(option.first), "=", escaped(option.second));
  });
}

OptionValues ParseOptions(absl::string_view text) {
  const auto unescaped = [](absl::string_view part) {
    return absl::StrReplaceAll(absl::StripAsciiWhitespace(part),
                               {{"%25", "%"}, {"%3B", ";"}, {"%3D", "="}});
  };
  OptionValues options;
  for (const absl::string_view item : absl::StrSplit(text, ';', absl::SkipWhitespace())) {
    const TextPair option = absl::StrSplit(item, absl::MaxSplits('=', 1));
    options[unescaped(option.first)] = unescaped(option.second);
  }
  return options;
}

void WriteSeatTags(const SeatState& state, const std::string& seat, Tags& tags) {
  for (const char* name : {"Engine", "Level", "MoveTime", "Options", "Out"}) {
    TakeTag(tags, seat + name);
  }
  if (const std::optional<Exit>& exit = state.exit) {
    tags.push_back({seat + "Out", absl::StrCat(NameIn(kCauseNames, exit->cause), " ", exit->ply,
                                               " ", exit->order)});
  }
  const Player& player = state.player;
  if (!player.is_engine()) return;
  tags.push_back({seat + "Engine", player.engine});
  tags.push_back({seat + "MoveTime", SecondsText(player.move_time)});
  if (player.level) tags.push_back({seat + "Level", absl::StrCat(*player.level)});
  if (!player.options.empty()) tags.push_back({seat + "Options", OptionsText(player.options)});
}

absl::Status ReadBotTags(Tags& tags, const std::string& seat, Player& player) {
  const std::optional<PgnTag> engine = TakeTag(tags, seat + "Engine");
  if (!engine) return absl::OkStatus();
  player = {.kind = Player::Kind::kEngine, .engine = CleanName(engine->value)};
  if (player.engine.empty()) return BadTag(*engine, "an engine's name");
  if (const std::optional<PgnTag> tag = TakeTag(tags, seat + "Level")) {
    int level = 0;
    if (!absl::SimpleAtoi(Plain(tag->value), &level) || level < 0 || level > kHighestLevel) {
      return BadTag(*tag, absl::StrCat("0 to ", kHighestLevel));
    }
    player.level = level;
  }
  if (const std::optional<PgnTag> tag = TakeTag(tags, seat + "MoveTime")) {
    const Milliseconds most = AllowanceFor(true).move_time;
    const auto time = ParseSeconds(Plain(tag->value), Milliseconds(1), most);
    if (!time) return BadTag(*tag, absl::StrCat("0.001 to ", SecondsText(most), " seconds"));
    player.move_time = *time;
  }
  player.options = ParseOptions(TakeTag(tags, seat + "Options").value_or(PgnTag{}).value);
  return absl::OkStatus();
}

absl::Status ReadExitTag(Tags& tags, const std::string& seat, int plies, SeatState& state) {
  const std::optional<PgnTag> tag = TakeTag(tags, seat + "Out");
  if (!tag) return absl::OkStatus();
  const std::string text = absl::AsciiStrToLower(Plain(tag->value));
  const std::vector<absl::string_view> words = SplitWords(text);
  Exit exit;
  const bool fits = words.size() == 3 && (words[0] == "resignation" || words[0] == "time") &&
                    absl::SimpleAtoi(words[1], &exit.ply) && exit.ply >= 0 && exit.ply <= plies &&
                    absl::SimpleAtoi(words[2], &exit.order) && exit.order >= 0 &&
                    exit.order <= kMostPlies;
  if (!fits) return BadTag(*tag, "resignation or time, a ply of the game, and a count");
  exit.cause = words[0] == "time" ? Cause::kTime : Cause::kResignation;
  state.exit = exit;
  return absl::OkStatus();
}

// A game from elsewhere may keep a TimeControl through the board, and have no clock there.
absl::Status ReadClockTags(Game& game) {
  const std::optional<PgnTag> spent = TakeTag(game.line.tags, "TurnTime");
  if (!spent) return absl::OkStatus();
  const PgnTag control =
      TakeTag(game.line.tags, "TimeControl").value_or(PgnTag{"TimeControl", "", spent->line});
  const std::string text = Plain(control.value);
  const TextPair times = absl::StrSplit(text, absl::MaxSplits('+', 1));
  const auto base = ParseSeconds(times.first, kShortestClock, kLongestClock);
  const auto increment = ParseSeconds(times.second, {}, kLongestClock);
  if (!base || !increment) return BadTag(control, "seconds as in 300+2, up to a day each");
  const auto used = ParseSeconds(Plain(spent->value), {}, kLongestClock * kMostPlies);
  if (!used) return BadTag(*spent, "seconds");
  game.clock = {*base, *increment};
  game.spent = *used;
  return absl::OkStatus();
}

// An ending that the game can tell by itself is then told with its cause, and its seats' marbles.
void AdoptEnding(Game& game) {
  for (const bool early : {false, true}) {
    Game own = game;
    own.line.result = {};
    own.line.termination = own.line.reason = "";
    own.ended_early = early;
    const std::optional<Ending> ending = own.ending();
    if (ending && ending->result == game.line.result &&
        EndingText(own, *ending) == game.line.reason) {
      game = std::move(own);
      return;
    }
  }
}

absl::Status ReadBoardTags(const PgnTag& version, Game& game) {
  int number = 0;
  if (!absl::SimpleAtoi(Plain(version.value), &number) || number > kBoardVersion) {
    return BadTag(version, absl::StrCat("at most ", kBoardVersion, ", the latest that is read"));
  }
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const std::string prefix = SeatTag(seat, game.players());
    SeatState& state = game.seats[seat];
    STARHOP_RETURN_IF_ERROR(ReadBotTags(game.line.tags, prefix, state.player));
    STARHOP_RETURN_IF_ERROR(ReadExitTag(game.line.tags, prefix, game.loaded, state));
  }
  bool side_stays = false;
  for (Seat side = 0; side < game.rules().sides(); ++side) side_stays |= !game.ExitOf(side);
  if (!side_stays) {
    return Invalid("line ", version.line, ": the tags put every seat out of the game");
  }
  STARHOP_RETURN_IF_ERROR(ReadClockTags(game));
  AdoptEnding(game);
  game.paused = !game.ending();
  return absl::OkStatus();
}

const char* TerminationOf(const Ending& ending, const Position& end) {
  const Places& places = ending.result.places;
  const bool overrules_board = end.IsOver() && places[0] != 0 && places != end.places();
  if (ending.cause == Cause::kAgreement || overrules_board) return kAdjudication;
  return ending.cause == Cause::kTime ? "time forfeit" : "normal";
}

}  // namespace

GameRecord RecordToExport(const Game& game) {
  GameRecord record = game.line;
  record.moves.resize(game.ply);
  SetTag(record.tags, "BoardVersion", absl::StrCat(kBoardVersion));
  for (Seat seat = 0; seat < game.players(); ++seat) {
    // An imported name may be too long to show, and is saved whole while its seat is unchanged.
    const std::string shown = NameAt(game, seat);
    if (shown != ShortName(CleanName(record.names[seat]))) record.names[seat] = shown;
    WriteSeatTags(game.seats[seat], SeatTag(seat, game.players()), record.tags);
  }
  TakeTag(record.tags, "TurnTime");
  if (game.clock) {
    SetTag(record.tags, "TimeControl",
           SecondsText(game.clock->base) + "+" + SecondsText(game.clock->increment));
    SetTag(record.tags, "TurnTime", SecondsText(game.IsTimed() ? game.spent : Milliseconds(0)));
  }
  const std::optional<Ending> ending = game.ending();
  const GameResult result = ending ? ending->result : GameResult{};
  // What an imported game says of its end holds only while it still ends so.
  if (game.ply < std::ssize(game.line.moves) || result != record.result) {
    record.termination = record.reason = "";
  }
  record.result = result;
  if (!ending || ending->cause == Cause::kRecorded) return record;
  if (record.termination.empty()) record.termination = TerminationOf(*ending, game.position());
  if (record.reason.empty()) record.reason = EndingText(game, *ending);
  return record;
}

absl::StatusOr<Game> GameOfRecord(GameRecord record) {
  Game game{.line = std::move(record)};
  game.ply = game.loaded = static_cast<int>(game.line.moves.size());
  game.seats.resize(game.players(), {Player::Person("")});
  for (Seat seat = 0; seat < game.players(); ++seat) {
    std::string& name = game.line.names[seat];
    if (name == "?" || name == NameAt(game, seat)) name.clear();
    game.seats[seat].player.name = ShortName(CleanName(name));
  }
  if (const std::optional<PgnTag> version = TakeTag(game.line.tags, "BoardVersion")) {
    STARHOP_RETURN_IF_ERROR(ReadBoardTags(*version, game));
  }
  const Milliseconds spent = game.spent;
  game.Start();
  game.spent = spent;
  return game;
}

}  // namespace starhop::gui
