#include "gui/session/model/state_json.h"

#include <cmath>

#include <absl/strings/str_cat.h>
#include <nlohmann/json.hpp>

#include "engine/fen.h"
#include "engine/layout.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/route.h"
#include "gui/session/model/ending_words.h"
#include "gui/session/model/rating.h"
#include "gui/session/model/undo.h"
#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

double Thousandths(double value) { return std::round(value * 1000) / 1000; }

template <class Test>
Json HolesWhere(Test test) {
  std::vector<Hole> holes;
  std::ranges::copy_if(kHoles, std::back_inserter(holes), test);
  return HoleNames(holes);
}

Json ArmyJson(const Position& position, Seat seat, int whole_way) {
  const SeatMap& map = position.map(seat);
  const int left = position.StepsLeft(seat);
  Json army;
  army["marbles"] = HolesWhere([&](Hole hole) { return position.SeatAt(hole) == seat; });
  army["home"] = HolesWhere([&](Hole hole) { return map.home.Has(hole); });
  army["target"] = HolesWhere([&](Hole hole) { return map.target.Has(hole); });
  army["point"] = map.home_point;
  army["side"] = position.rules().SideOf(seat);
  army["finished"] = position.HasFinished(seat);
  army["in_target"] = std::ranges::count_if(position.marbles(seat),
                                            [&](Hole hole) { return map.target.Has(hole); });
  army["steps_left"] = left;
  army["progress"] = Thousandths(std::clamp(1 - 1.0 * left / whole_way, 0.0, 1.0));
  return army;
}

Json SeatJson(const Game& game, const LiveStatus& live, Seat seat, int place) {
  const SeatState& state = game.seats[seat];
  Json json = PlayerJson(state.stand_in.value_or(state.player));
  json["name"] = NameAt(game, seat);
  json["away"] = game.room && state.player.is_person() && !live.presence.present[seat];
  json["host"] = state.host;
  json["stand_in"] = state.stand_in.has_value();
  if (const std::optional<Exit> exit = game.ExitOf(seat))
    json["out"] = NameIn(kCauseNames, exit->cause);
  if (place != 0) json["place"] = place;
  if (game.clock) json["time_left"] = game.TimeLeft(seat).count();
  return json;
}

Json MovesJson(const Game& game, int from) {
  Json moves = Json::array();
  Position position = game.PositionAt(from);
  for (const RecordedMove& played : game.moves().subspan(from)) {
    Json& json = moves.emplace_back();
    json["seat"] = position.turn();
    json["route"] = RouteText(position, played.move);
    json["text"] = PlayedText(game, position, played.move);
    if (played.milliseconds) json["time"] = *played.milliseconds;
    if (played.score) json["score"] = ScoreJson(*played.score);
    if (played.depth) json["depth"] = *played.depth;
    std::string comment = played.comment;
    for (const std::string& more : played.more_comments) {
      absl::StrAppend(&comment, comment.empty() ? "" : " ", more);
    }
    if (!comment.empty()) json["comment"] = comment;
    if (position.HasFinished(position.turn())) json["idle"] = true;
    const std::size_t finished = position.finish_order().size();
    position.Play(played.move);
    if (position.finish_order().size() > finished)
      json["finishes"] = position.finish_order().back();
  }
  return moves;
}

Json ResultJson(const Game& game, const Ending& ending) {
  Json json;
  if (ending.result.kind == GameResult::Kind::kWin) json["winner"] = ending.result.seat;
  const Places& places = ending.result.places;
  if (places[0] != 0) json["places"] = std::vector(places.begin(), places.begin() + game.players());
  const Sentence sentence = EndingSentence(game, ending);
  json["text"] = PlainText(game, sentence);
  json["parts"] = PartsJson(sentence);
  json["pgn"] = PgnResult(ending.result, game.players());
  json["cause"] = NameIn(kCauseNames, ending.cause);
  return json;
}

void AddWarning(const Game& game, const Position& position, const LiveStatus& live, Json& state) {
  if (const std::optional<Seat> seat = live.presence.stalled) {
    state["warning"] = PlainText(game, live.trouble);
    state["stalled"] = {{"seat", *seat}, {"parts", PartsJson(live.trouble)}};
  } else if (const std::string warning = LimitWarning(position); !warning.empty()) {
    state["warning"] = warning;
  }
}

Json OfferJson(const Offer& offer) {
  return {{"kind", NameIn(Offer::kKindNames, offer.kind)},
          {"by", offer.by},
          {"ply", offer.ply},
          {"waiting", offer.waiting}};
}

}  // namespace

Json HolesJson() {
  Json holes;
  for (const Hole hole : kHoles) {
    const HoleLayout layout = LayoutOf(hole);
    Json& json = holes.emplace_back();
    json["name"] = HoleName(hole);
    json["x"] = layout.x;
    json["y"] = Thousandths(layout.y);
    if (layout.point) json["point"] = *layout.point;
  }
  return holes;
}

Json RuleOptionsJson() {
  Json rules;
  for (const RuleOption& rule : RuleOptions()) {
    Json& json = rules.emplace_back();
    json["name"] = std::string(rule.name);
    json["help"] = std::string(rule.help);
    json["values"] = std::vector<std::string>(rule.values.begin(), rule.values.end());
    json["default"] = rule.ValueIn({});
  }
  return rules;
}

Json HoleNames(std::span<const Hole> holes) {
  static const auto kNames = [] {
    std::array<std::string, kHoleCount> names;
    std::ranges::transform(kHoles, names.begin(), HoleName);
    return names;
  }();
  Json names = Json::array();
  for (const Hole hole : holes) names.push_back(kNames[CellOf(hole)]);
  return names;
}

Json ScoreJson(const ReportedScore& score) {
  Json json;
  json[score.is_mate ? "mate" : "cp"] = score.value;
  return json;
}

Json PlayerJson(const Player& player) {
  Json json;
  json["kind"] = NameIn(Player::kKindNames, player.kind);
  if (player.is_person()) json["name"] = player.name;
  if (!player.is_engine()) return json;
  json["engine"] = player.engine;
  if (player.level) json["level"] = *player.level;
  json["options"] = player.options;
  json["move_time"] = player.move_time.count();
  return json;
}

Json ClockJson(const TimeControl& clock) {
  return {{"base", clock.base.count()}, {"increment", clock.increment.count()}};
}

Json PartsJson(const Sentence& sentence) {
  Json parts = Json::array();
  for (const Sentence::Part& part : sentence.parts) {
    std::visit([&](const auto& value) { parts.push_back(value); }, part);
  }
  return parts;
}

Json ViewJson(const Position& position, bool with_moves) {
  Json view;
  view["fen"] = FenOf(position);
  view["turn"] = position.turn();
  view["round"] = position.round();
  const int whole_way = Position(position.rules()).StepsLeft(0);
  for (Seat seat = 0; seat < position.players(); ++seat) {
    view["seats"].push_back(ArmyJson(position, seat, whole_way));
  }
  Json& steps = view["steps"] = Json::array();
  Json& jumps = view["jumps"] = Json::array();
  if (!with_moves) return view;
  for (const Move move : LegalMoves(position)) {
    if (!move.is_pass()) (IsStep(move) ? steps : jumps).push_back(RouteText(position, move));
  }
  return view;
}

Json StateJson(const Game& game, const LiveStatus& live, int moves_from) {
  const Position position = game.position();
  const Phase phase = game.phase();
  Json state = ViewJson(position, phase == Phase::kPlaying);
  state["type"] = "state";
  state["id"] = game.id;
  state["room"] = game.room;
  state["phase"] = NameIn(kPhaseNames, phase);
  state["serial"] = game.serial;
  for (const RuleOption& rule : RuleOptions()) {
    state["rules"][std::string(rule.name)] = rule.ValueIn(position.rules());
  }
  state["start_fen"] = FenOf(game.line.start);
  const Places places = game.SettledPlaces();
  for (Seat seat = 0; seat < game.players(); ++seat) {
    state["players"].push_back(SeatJson(game, live, seat, places[seat]));
  }
  state["ply"] = game.ply;
  state["moves_from"] = moves_from;
  state["moves"] = MovesJson(game, moves_from);
  state["redo"] = game.line.moves.size() - game.ply;
  if (const auto ply = game.room ? std::nullopt : UndoTarget(game)) state["undo_to"] = *ply;
  state["loaded"] = game.loaded;
  if (game.clock) state["clock"] = ClockJson(*game.clock);
  state["running"] = live.running && game.IsTimed();
  state["paused"] = game.paused;
  state["assist"] = game.assist();
  if (game.rated != Rated::kNever) state["rated"] = NameIn(kRatedNames, game.rated);
  state["watchers"] = live.watchers;
  if (live.presence.acting_host) state["acting_host"] = *live.presence.acting_host;
  if (phase == Phase::kPlaying) {
    AddWarning(game, position, live, state);
    if (game.HasOnlyBotsLeft()) state["only_bots"] = game.plays_out ? "playing_out" : "playing";
  }
  if (phase == Phase::kOver) state["result"] = ResultJson(game, *game.ending());
  if (live.expires) state["expires"] = *live.expires;
  if (game.offer) state["offer"] = OfferJson(*game.offer);
  if (!game.rematch.empty()) state["rematch"] = game.rematch;
  return state;
}

Json SummaryJson(const Game& game) {
  Json json;
  json["id"] = game.id;
  json["room"] = game.room;
  json["phase"] = NameIn(kPhaseNames, game.phase());
  for (Seat seat = 0; seat < game.players(); ++seat) json["names"].push_back(NameAt(game, seat));
  json["plies"] = game.ply;
  json["fen"] = FenOf(game.position());
  if (game.phase() == Phase::kOver) {
    const Sentence sentence = EndingSentence(game, *game.ending());
    json["result"] = PlainText(game, sentence);
    json["result_parts"] = PartsJson(sentence);
  }
  if (game.room && !game.rematch.empty()) json["rematch"] = game.rematch;
  json["updated"] = game.updated;
  AddProgress(game, json);
  return json;
}

}  // namespace starhop::gui
