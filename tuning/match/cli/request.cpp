#include "tuning/match/cli/request.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/time/clock.h>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "cli/flag_error.h"
#include "engine/text_reader.h"
#include "platform/files.h"
#include "platform/process.h"
#include "tuning/match/cli/config_file.h"
#include "tuning/match/cli/flags.h"
#include "tuning/match/setup/key_values.h"

namespace starhop::match {
namespace {

namespace po = boost::program_options;

// In the order of Task.
constexpr std::array kTaskNames = {"a match", "merge", "openings", "review", "rate", "check"};

// A rating run needs this many games only where luck counts for most.
constexpr int kUsualRatingGames = 3000;

struct Given {
  const Flag* flag = nullptr;  // Null for a word that belongs to no flag
  Words words;
};

// Every flag takes all the words up to the next, so that Apply can name one too many.
absl::StatusOr<std::vector<Given>> Split(const Words& arguments) {
  po::options_description known;
  for (const Flag& flag : Flags()) {
    known.add_options()(flag.name, po::value<Words>()->multitoken()->zero_tokens());
  }
  namespace style = po::command_line_style;
  std::vector<po::option> options;
  try {
    options = po::command_line_parser(arguments)
                  .options(known)
                  .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next |
                         style::allow_long_disguise)
                  .allow_unregistered()
                  .run()
                  .options;
  } catch (po::error& error) {
    return Invalid(FlagErrorText(error));
  }
  std::vector<Given> all;
  for (const po::option& option : options) {
    for (const std::string& word : option.unregistered ? option.original_tokens : option.value) {
      if (word.size() > 1 && word[0] == '-' && !absl::ascii_isdigit(word[1])) {
        return Invalid(Quoted(word), " is not a flag; -help lists them");
      }
    }
    const auto flag = std::ranges::find(Flags(), option.string_key, &Flag::name);
    all.push_back({flag == Flags().end() ? nullptr : &*flag, option.value});
  }
  return all;
}

bool Applies(const Flag& flag, Task task) {
  constexpr int kOfEngines = Flag::kPlay | Flag::kOpenings | Flag::kReview;
  if (task == Task::kCheck) return (flag.tasks & kOfEngines) == kOfEngines;
  if (task != Task::kRate) return (flag.tasks & 1 << static_cast<int>(task)) != 0;
  // A rating run chooses its own opponents, seats and end.
  const std::array<absl::string_view, 7> others = {"sprt",  "shard", "noswap", "tournament",
                                                   "seeds", "quick", "games"};
  return (flag.tasks & Flag::kPlay) != 0 && std::ranges::count(others, flag.name) == 0;
}

absl::Status Apply(Given given, Task task, Draft& draft) {
  const bool has_inputs = task == Task::kMerge || task == Task::kReview;
  const auto take_inputs = [&](std::size_t first) {
    if (given.words.size() <= first) return absl::OkStatus();
    if (!has_inputs) {
      return Invalid(
          Quoted(given.words[first]), " was not expected",
          given.flag ? absl::StrCat(" after -", given.flag->name) : "; -help shows the usage");
    }
    draft.inputs.insert(draft.inputs.end(), given.words.begin() + first, given.words.end());
    given.words.resize(first);
    return absl::OkStatus();
  };
  if (given.flag == nullptr) return take_inputs(0);

  const Flag& flag = *given.flag;
  const absl::string_view values = flag.values;
  if (!Applies(flag, task)) {
    return Invalid("-", flag.name, " does not apply to ", kTaskNames[static_cast<int>(task)]);
  }
  if (given.words.empty() && !values.empty() && values[0] != '[') {
    return Invalid("-", flag.name, " needs a value: ", values);
  }
  if (!absl::StrContains(values, '=') && !absl::StrContains(values, "...")) {
    STARHOP_RETURN_IF_ERROR(take_inputs(values.empty() ? 0 : 1));
  } else if (has_inputs && !given.words.empty()) {
    const auto bare = std::find_if(given.words.begin() + 1, given.words.end(),
                                   [](auto& word) { return !absl::StrContains(word, '='); });
    STARHOP_RETURN_IF_ERROR(take_inputs(bare - given.words.begin()));
  }
  const absl::Status status = flag.apply(given.words, draft);
  return status.ok() ? status : Invalid("-", flag.name, ": ", status.message());
}

bool IsConfig(const Given& given) {
  return given.flag != nullptr && given.flag->name == absl::string_view("config");
}

absl::Status ApplyConfigLine(const Words& words, Task task, Draft& draft) {
  const absl::StatusOr<std::vector<Given>> all = Split(words);
  STARHOP_RETURN_IF_ERROR(all.status());
  for (Given given : *all) {
    if (IsConfig(given)) return Invalid("one config file cannot read another");
    // A switch may be written as `resume = true`.
    if (bool on = false; given.flag != nullptr && absl::string_view(given.flag->values).empty() &&
                         given.words.size() == 1 && absl::SimpleAtob(given.words[0], &on)) {
      if (!on) continue;
      given.words.clear();
    }
    STARHOP_RETURN_IF_ERROR(Apply(given, task, draft));
  }
  return absl::OkStatus();
}

absl::Status ApplyConfig(const Words& words, Task task, Draft& draft) {
  KeyValues keys(words, "file");
  const std::optional<std::string> path = keys.Last("file");
  bool discard = false;
  keys.Flag("discard", discard);
  keys.Ignore({"outname", "stats"});
  if (const absl::Status status = keys.Finish(); !status.ok()) {
    return Invalid("-config: ", status.message());
  }
  if (!path || discard) return absl::OkStatus();
  draft.config_paths.push_back(*path);
  absl::StatusOr<std::ifstream> in = OpenToRead(*path);
  STARHOP_RETURN_IF_ERROR(in.status());
  const absl::StatusOr<std::vector<ConfigLine>> lines = ReadConfig(*in);
  STARHOP_RETURN_IF_ERROR(InFile(*path, lines.status()));
  for (const ConfigLine& line : *lines) {
    const absl::Status status = ApplyConfigLine(line.words, task, draft);
    if (!status.ok()) return InFile(*path, InvalidLine(line.number, status.message()));
  }
  return absl::OkStatus();
}

// Other managers play -rounds times -games games for each pair of engines, and so do we, in whole
// rounds of our own.
absl::Status SettleLength(Draft& draft) {
  MatchSettings& match = draft.match;
  const int sides = match.rules.sides();
  if (match.sprt && match.shard.count > 1 && !draft.rounds && !draft.games) {
    return Invalid("shards cannot stop at a verdict, which only merge can give; add -rounds");
  }
  const bool to_verdict = match.sprt && !draft.rounds && draft.games.value_or(0) <= sides;
  std::int64_t rounds = to_verdict ? kMostRounds : draft.rounds.value_or(draft.games ? 1 : 2);
  if (draft.games && sides == 2) {
    match.last_game_dropped = rounds * *draft.games % 2 == 1 && match.engines.size() == 2;
    rounds = (rounds * *draft.games + 1) / 2;
  } else if (draft.games) {
    rounds *= (*draft.games + sides - 1) / sides;
  }
  if (!match.swap_seats) rounds = rounds * sides - std::exchange(match.last_game_dropped, false);
  if (rounds > kMostRounds && match.sprt && match.shard.count == 1) {
    rounds = kMostRounds;
    match.last_game_dropped = false;
  }
  if (rounds > kMostRounds)
    return Invalid("that is more than the limit of ", kMostRounds, " rounds");
  match.rounds = static_cast<int>(rounds);
  return absl::OkStatus();
}

absl::Status SettleEngines(Draft& draft) {
  for (const Words& words : draft.engine_words) {
    absl::StatusOr<Entrant> entrant = EntrantOf(words, draft);
    STARHOP_RETURN_IF_ERROR(entrant.status());
    draft.match.engines.push_back(*std::move(entrant));
  }
  return absl::OkStatus();
}

absl::Status SettleRating(Draft& draft) {
  MatchSettings& match = draft.match;
  if (match.engines.size() != 1)
    return Invalid("rate takes one -engine, and brings the opponent itself");
  Allowance& own = match.engines[0].allowance;
  if (own.Text().empty()) own.move_time = Milliseconds(100);
  // A level stops at its own nodes, so it needs no clock.
  match.engines.push_back({.name = "Starhop",
                           .setup = {.command = {SiblingProgram("starhop")},
                                     .options = {{"UCI_LimitStrength", "true"}}},
                           .allowance = {.nodes = 1'000'000'000}});
  match.rates = true;
  if (!draft.rounds) draft.rounds = kUsualRatingGames / match.rules.sides();
  return SettleLength(draft);
}

absl::Status SettleFormat(Draft& draft) {
  MatchSettings& match = draft.match;
  const std::int64_t engines = std::ssize(match.engines);
  if (draft.is_knockout && engines > 2) {
    return Invalid("-tournament knockout picks its pairs by the results, which would bias the ",
                   "ratings; expected roundrobin or gauntlet");
  }
  const bool is_moot = match.format == Format::kRoundRobin && match.leaders >= engines;
  if (match.leaders == 0 || is_moot) match.leaders = 1;
  return absl::OkStatus();
}

// A file left without a name is named for the time. There is none such to resume from.
void NameOutputs(Draft& draft) {
  const auto name = [](std::string& path, const char* ending) {
    if (path.empty())
      path = absl::FormatTime("starhop_%Y%m%d_%H%M%S", absl::Now(), absl::LocalTimeZone()) + ending;
  };
  if (draft.wants_pgn && !draft.match.record.resume) name(draft.match.record.path, ".pgn");
  if (draft.wants_epd) name(draft.match.epd.path, ".epd");
}

}  // namespace

absl::StatusOr<Request> ParseCommandLine(std::span<const std::string> arguments) {
  Draft draft;
  if (!arguments.empty()) {
    if (arguments[0] == "merge") draft.task = Task::kMerge;
    if (arguments[0] == "openings") draft.task = Task::kOpenings;
    if (arguments[0] == "review") draft.task = Task::kReview;
    if (arguments[0] == "rate") draft.task = Task::kRate;
    if (arguments[0] == "check") draft.task = Task::kCheck;
    if (arguments[0] == "help") return Request{.task = Task::kHelp};
    if (arguments[0] == "-compliance" || arguments[0] == "--compliance") {
      return Request{.task = Task::kCompliance, .inputs = {arguments.begin() + 1, arguments.end()}};
    }
  }
  const Task task = draft.task;
  const absl::StatusOr<std::vector<Given>> all =
      Split({arguments.begin() + (task == Task::kPlay ? 0 : 1), arguments.end()});
  STARHOP_RETURN_IF_ERROR(all.status());
  for (const Given& given : *all) {
    if (IsConfig(given)) STARHOP_RETURN_IF_ERROR(ApplyConfig(given.words, task, draft));
  }
  for (const Given& given : *all) STARHOP_RETURN_IF_ERROR(Apply(given, task, draft));
  if (task == Task::kReview && draft.engine_words.empty()) draft.engine_words.emplace_back();
  STARHOP_RETURN_IF_ERROR(SettleEngines(draft));
  if (task == Task::kPlay) {
    STARHOP_RETURN_IF_ERROR(SettleFormat(draft));
    STARHOP_RETURN_IF_ERROR(SettleLength(draft));
  }
  if (draft.task == Task::kRate) STARHOP_RETURN_IF_ERROR(SettleRating(draft));
  NameOutputs(draft);
  return static_cast<Request&&>(draft);
}

}  // namespace starhop::match
