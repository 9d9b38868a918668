#include "tuning/match/records/match_tag.h"

#include <limits>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "engine/random.h"

namespace starhop::match {
namespace {

constexpr std::int64_t kMostGames = std::int64_t{kMostRounds} * kMostEngines * kMostEngines * 2;

std::string EntrantsText(const std::vector<Entrant>& engines) {
  std::string text;
  for (const Entrant& entrant : engines) {
    absl::StrAppend(&text, NameOf(entrant), "\n", SetupText(entrant), "\n");
  }
  return text;
}

std::string RefereeText(const Rules& rules, const Adjudication& adjudication) {
  std::string text = absl::StrCat(adjudication.most_rounds);
  for (const auto& [name, value] : ChangedRules(rules))
    absl::StrAppend(&text, " ", name, "=", value);
  if (const auto& resign = adjudication.resign) {
    absl::StrAppendFormat(&text, " resign %d %d %d", resign->moves, resign->score,
                          resign->two_sided);
  }
  if (const auto& draw = adjudication.draw) {
    absl::StrAppendFormat(&text, " draw %d %d %d", draw->from_round, draw->moves, draw->score);
  }
  return text;
}

KeyValues KeysIn(const PgnTag& tag) {
  const std::vector<std::string> words = absl::StrSplit(tag.value, ' ', absl::SkipEmpty());
  return KeyValues(words);
}

// "1.0:DIGEST,2.0:DIGEST", with the engines counted from 1.
std::string FilesText(const FileDigests& files) {
  return absl::StrJoin(files, ",", [](std::string* out, const auto& file) {
    absl::StrAppend(out, file.first.first + 1, ".", file.first.second, ":", file.second);
  });
}

absl::Status ParseFiles(absl::string_view text, MatchTag& tag) {
  for (const absl::string_view entry : absl::StrSplit(text, ',', absl::SkipEmpty())) {
    const std::vector<std::string> parts = absl::StrSplit(entry, absl::ByAnyChar(".:"));
    int engine = 0, place = 0;
    if (parts.size() != 3 || !ReadNumber("", parts[0], engine, 1, tag.plan.engines).ok() ||
        !absl::SimpleAtoi(parts[1], &place)) {
      return Invalid("files has ", Quoted(entry), "; expected ENGINE.PLACE:DIGEST");
    }
    tag.files[{engine - 1, place}] = parts[2];
  }
  return absl::OkStatus();
}

absl::StatusOr<MatchTag> ParseMatchTag(const PgnTag& text, const PgnTag* sprt) {
  KeyValues keys = KeysIn(text);
  MatchTag tag;
  if (const std::string version = keys.Last("version").value_or("");
      !ReadNumber("", version, tag.version, 1, MatchTag::kVersion).ok()) {
    return absl::UnimplementedError(absl::StrCat(
        "its version is ", Quoted(version), "; this Starhop reads up to ", MatchTag::kVersion));
  }
  keys.Text("run", tag.run);
  keys.Number("seed", tag.plan.seed, 0, std::numeric_limits<std::uint64_t>::max());
  keys.Number("engines", tag.plan.engines, 2, kMostEngines);
  keys.Number("players", tag.plan.players, 2, kMaxSeats);
  keys.Choice("teams", tag.plan.teams, {"none", "opposite", "alternate"});
  keys.Choice("playon", tag.plan.play_on, {"off", "round", "places"});
  keys.Check(CheckRules(tag.plan.rules()));
  keys.Choice("format", tag.plan.format, {"roundrobin", "gauntlet"});
  keys.Number("leaders", tag.plan.leaders, 1, tag.plan.engines - 1);
  keys.Number("games", tag.games, 1, kMostGames);
  const absl::StatusOr<Shard> shard = ParseShard(keys.Last("shard").value_or(""));
  keys.Check(shard.status());
  tag.shard = shard.value_or(Shard{});
  keys.Text("entrants", tag.entrants);
  keys.Text("referee", tag.referee);
  keys.Text("openings", tag.openings);
  keys.Flag("swap", tag.plan.swap_seats);
  keys.Flag("reverse", tag.plan.reverse_seats);
  keys.Number("book", tag.book_size, 0, kMostGames);
  keys.Check(ParseFiles(keys.Last("files").value_or(""), tag));
  STARHOP_RETURN_IF_ERROR(keys.Finish());
  if (sprt != nullptr && tag.plan.engines == 2) {
    KeyValues sprt_keys = KeysIn(*sprt);
    tag.sprt = ReadSprt(sprt_keys);
    STARHOP_RETURN_IF_ERROR(sprt_keys.Finish());
    STARHOP_RETURN_IF_ERROR(tag.sprt->Check(ContendersUnder(tag.plan.rules())));
  }
  return tag;
}

}  // namespace

MatchTag MatchTag::For(const MatchSettings& settings) {
  MatchTag tag{.plan = {static_cast<int>(settings.engines.size()), settings.rules.players,
                        settings.format, settings.leaders, kSharedSeed, settings.swap_seats,
                        settings.reverse_seats, settings.rules.teams, settings.rules.play_on},
               .shard = settings.shard,
               .entrants = Digest(EntrantsText(settings.engines)),
               .referee = Digest(RefereeText(settings.rules, settings.adjudication)),
               .sprt = settings.sprt};
  tag.games = std::int64_t{settings.rounds} * Schedule(tag.plan).games_per_round();
  if (settings.last_game_dropped) --tag.games;
  return tag;
}

void MatchTag::Stamp(std::int64_t game, GameRecord& record) const {
  std::erase_if(record.tags, [](const PgnTag& tag) {
    return tag.name == "GameNumber" || tag.name == "Match" || tag.name == "SPRT";
  });
  record.tags.push_back({"GameNumber", absl::StrCat(game + 1)});
  record.tags.push_back(
      {"Match",
       absl::StrFormat("version=%d run=%s seed=%d engines=%d players=%d format=%s "
                       "leaders=%d games=%d shard=%d/%d entrants=%s referee=%s openings=%s",
                       version, run, plan.seed, plan.engines, plan.players,
                       plan.format == Format::kGauntlet ? "gauntlet" : "roundrobin", plan.leaders,
                       games, shard.number, shard.count, entrants, referee, openings)});
  if (version > 1) {
    absl::StrAppendFormat(&record.tags.back().value, " swap=%s reverse=%s book=%d files=%s",
                          plan.swap_seats ? "on" : "off", plan.reverse_seats ? "on" : "off",
                          book_size, FilesText(files));
  }
  if (const Rules rules = plan.rules(); !rules.ends_at_first_finish()) {
    absl::StrAppend(&record.tags.back().value, " teams=", FindRuleOption("Teams")->ValueIn(rules),
                    " playon=", FindRuleOption("PlayOn")->ValueIn(rules));
  }
  if (!sprt) return;
  record.tags.push_back(
      {"SPRT", absl::StrFormat("elo0=%.12g elo1=%.12g alpha=%.12g beta=%.12g model=%s", sprt->elo0,
                               sprt->elo1, sprt->alpha, sprt->beta, sprt->model_name())});
}

std::string MatchTag::DifferenceFrom(const MatchTag& other) const {
  if (entrants != other.entrants) return "other engines, options or limits";
  if (referee != other.referee) return "other rules or adjudication";
  if (plan.seed != other.plan.seed) return absl::StrCat("another seed, -srand ", plan.seed);
  if (plan != other.plan) return "another kind of tournament";
  if (openings != other.openings) return "other openings";
  for (const auto& [key, digest] : files) {
    const auto others = other.files.find(key);
    if (others == other.files.end() || others->second == digest) continue;
    return absl::StrCat(
        key.second == 0 ? "another build of" : "another file in an option or argument of",
        " engine ", key.first + 1);
  }
  return "";
}

absl::StatusOr<StampedGame> ReadStamp(const ScannedGame& game) {
  STARHOP_RETURN_IF_ERROR(game.status);
  const auto value_of = [&](absl::string_view name) {
    const PgnTag* tag = FindTag(game.tags, name);
    return tag == nullptr ? "" : tag->value;
  };
  const auto failure = [](absl::StatusCode code, std::int64_t line, absl::string_view why) {
    return absl::Status(code, InvalidLine(line, why).message());
  };
  const PgnTag* text = FindTag(game.tags, "Match");
  if (text == nullptr) {
    return failure(absl::StatusCode::kNotFound, game.line,
                   "this game has no Match tag, so starhop-match did not write it");
  }
  absl::StatusOr<MatchTag> tag = ParseMatchTag(*text, FindTag(game.tags, "SPRT"));
  if (!tag.ok()) {
    return failure(tag.status().code(), text->line,
                   absl::StrCat("bad Match tag: ", tag.status().message()));
  }
  std::int64_t number = 0;
  const absl::Status status =
      ReadNumber("GameNumber", value_of("GameNumber"), number, 1, tag->games);
  if (!status.ok()) return InvalidLine(game.line, status.message());
  const std::optional<GameResult> result = ParsePgnResult(game.result, tag->plan.players);
  if (!result || *result == GameResult{} ||
      result != ParsePgnResult(value_of("Result"), tag->plan.players)) {
    return InvalidLine(game.line, "this game does not end with its result");
  }
  return StampedGame{*std::move(tag), number - 1};
}

std::string Digest(absl::string_view text) {
  std::uint64_t digest = text.size();
  for (const char byte : text) digest = Scramble(digest + static_cast<unsigned char>(byte));
  return absl::StrFormat("%08x", digest >> 32);
}

absl::StatusOr<Shard> ParseShard(absl::string_view text) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits('/', 1));
  Shard shard;
  if (!ReadNumber("", parts.second, shard.count, 1, kMostRounds).ok() ||
      !ReadNumber("", parts.first, shard.number, 1, shard.count).ok()) {
    return Invalid("the shard is ", Quoted(text), "; expected K/N with K from 1 to N, as in 2/8");
  }
  return shard;
}

Sprt ReadSprt(KeyValues& keys) {
  Sprt sprt;
  const bool has_elo0 = keys.Number("elo0", sprt.elo0, -2000, 2000);
  const bool has_elo1 = keys.Number("elo1", sprt.elo1, -2000, 2000);
  if (!has_elo0 || !has_elo1) keys.Check(Invalid("it needs both elo0= and elo1="));
  keys.Number("alpha", sprt.alpha, 0, 1);
  keys.Number("beta", sprt.beta, 0, 1);
  keys.Choice("model", sprt.model, {"logistic", "normalized", "bayesian"});
  return sprt;
}

}  // namespace starhop::match
