#include "gui/session/model/words.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "engine/notation.h"
#include "engine/rating_scale.h"
#include "engine/route.h"
#include "gui/session/model/rating.h"

namespace starhop::gui {
namespace {

constexpr int kWarnedRounds = 10;

std::string StrengthName(const Player& player) {
  if (const std::optional<int> elo = RequestedElo(player))
    return absl::StrCat(" ", *elo == kGentlestElo ? kGentleName : absl::StrCat(*elo));
  if (!player.level) return "";
  for (const NamedLevel& named : kNamedLevels) {
    if (named.level == *player.level) return absl::StrCat(" ", named.name);
  }
  return absl::StrCat(" level ", *player.level);
}

}  // namespace

std::string EngineName(const Player& player) {
  std::string name = absl::StrCat(player.engine, StrengthName(player));
  const auto style = player.options.find("Style");
  if (player.engine == kBuiltInEngine && style != player.options.end() &&
      !absl::EqualsIgnoreCase(style->second, "balanced"))
    absl::StrAppend(&name, " ", style->second);
  return name;
}

std::string NameAt(const Game& game, Seat seat) {
  const Player& player = game.seats[seat].player;
  if (player.is_engine()) return EngineName(player);
  if (player.is_person() && player.name.empty()) return std::string("Player ") + SeatLetter(seat);
  return player.name;
}

std::string Addressed(const Game& game, Seat seat) {
  std::string name = NameAt(game, seat);
  for (Seat other = 0; other < game.players(); ++other) {
    if (other != seat && NameAt(game, other) == name) return name + " (" + SeatLetter(seat) + ")";
  }
  return name;
}

std::string PlainText(const Game& game, const Sentence& sentence) {
  std::string text;
  for (const Sentence::Part& part : sentence.parts) {
    const Seat* seat = std::get_if<Seat>(&part);
    text += seat != nullptr ? Addressed(game, *seat) : std::get<std::string>(part);
  }
  return text;
}

Sentence Does(const Game& game, Seat seat, absl::string_view verb) {
  const bool is_you = absl::EqualsIgnoreCase(Addressed(game, seat), "you");
  const char* ending = absl::EndsWith(verb, "s") ? "es" : "s";
  return Sentence::Naming(seat) + absl::StrCat(" ", verb, is_you ? "" : ending);
}

Sentence SideDoes(const Game& game, Seat seat, absl::string_view verb) {
  const std::vector<Seat> side = game.SideOf(seat);
  const Player& first = game.seats[side[0]].player;
  const bool is_one_person = !first.name.empty() && std::ranges::all_of(side, [&](Seat member) {
    return game.seats[member].player == first;
  });
  if (side.size() == 1 || is_one_person) return Does(game, side[0], verb);
  Sentence names = Sentence::Naming(side[0]);
  for (const Seat member : std::span(side).subspan(1)) {
    names = names + (member == side.back() ? " and " : ", ") + Sentence::Naming(member);
  }
  return names + absl::StrCat(" ", verb);
}

Sentence ExitSentence(const Game& game, Seat seat) {
  return game.seats[seat].exit->cause == Cause::kTime ? Does(game, seat, "run") + " out of time"
                                                      : Does(game, seat, "resign");
}

std::string PlayedText(const Game& game, const Position& position, Move move) {
  const Seat seat = position.turn();
  if (move.is_pass()) {
    return PlainText(game, Does(game, seat, "pass")) +
           (position.HasFinished(seat) ? ", having finished." : ", having no legal move.");
  }
  const std::size_t hops = ShortestRoute(position, move).size() - 1;
  return absl::StrCat(PlainText(game, Does(game, seat, IsStep(move) ? "step" : "jump")), " from ",
                      HoleName(move.from()), " to ", HoleName(move.to()),
                      hops > 1 ? absl::StrCat(" in ", hops, " hops.") : ".");
}

std::string LimitWarning(const Position& position) {
  if (position.IsOver()) return "";
  if (position.rules().play_on == PlayOn::kRound && !position.FinishedSides().empty()) {
    return "This is the last round. Whoever also finishes in it shares first place.";
  }
  const int limit = position.rules().round_limit;
  if (limit == 0 || limit - position.round() >= kWarnedRounds) return "";
  return absl::StrCat("The game ends after round ", limit,
                      position.FinishedSides().empty()
                          ? ", and whoever has the least distance to go then wins."
                          : ", and the places left then go by distance.");
}

}  // namespace starhop::gui
