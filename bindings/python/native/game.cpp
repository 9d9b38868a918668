#include <algorithm>

#include "api/recorded_game.h"
#include "bindings/python/native/encoding.h"
#include "bindings/python/native/errors.h"
#include "bindings/python/native/module.h"
#include "engine/fen.h"
#include "engine/notation.h"

namespace starhop::python {
namespace {

using api::RecordedGame;

py::tuple NamesIn(const HoleSet& set) {
  std::vector<Hole> holes;
  std::ranges::copy_if(kHoles, std::back_inserter(holes), [&](Hole hole) { return set.Has(hole); });
  return HoleNames(holes);
}

py::list SeatsOf(const RecordedGame& game) {
  const Position& position = game.position();
  py::list seats;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    HoleSet marbles;
    for (const Hole hole : position.marbles(seat)) marbles.Add(hole);
    const SeatMap& map = position.map(seat);
    const int place = game.places()[seat];
    seats.append(py::make_tuple(position.rules().SideOf(seat), NamesIn(marbles), NamesIn(map.home),
                                NamesIn(map.target), map.home_point, position.HasFinished(seat),
                                place == 0 ? std::nullopt : std::optional(place)));
  }
  return seats;
}

NamedRules EveryRule(const RecordedGame& game) {
  NamedRules rules;
  for (const RuleOption& rule : RuleOptions())
    rules.emplace_back(rule.name, rule.ValueIn(game.position().rules()));
  return rules;
}

py::array_t<std::int8_t> ObservationOf(const RecordedGame& game, Seat seat) {
  const int players = game.position().players();
  if (seat < 0 || seat >= players)
    Check(Invalid("the seat cannot be ", seat, "; expected 0 to ", players - 1));
  py::array_t<std::int8_t> out({players, kHoleCount});
  WriteObservation(game.position(), seat, out.mutable_data());
  return out;
}

py::array_t<std::int8_t> ActionMaskOf(const RecordedGame& game) {
  py::array_t<std::int8_t> out(ActionCount(game.position().rules()));
  std::vector<LegalAction> actions;
  if (!game.IsOver()) ListActions(game.position(), actions);
  WriteActionMask(actions, {out.mutable_data(), static_cast<std::size_t>(out.size())});
  return out;
}

std::vector<float> RewardsOf(const RecordedGame& game) {
  const Rules& rules = game.position().rules();
  std::vector<float> rewards(rules.players);
  for (Seat seat = 0; seat < rules.players; ++seat)
    rewards[seat] = RewardOf(game.result(), seat, rules);
  return rewards;
}

}  // namespace

void DefineGame(py::module_& native) {
  using Self = const RecordedGame&;
  using Text = const std::string&;
  py::class_<RecordedGame>(native, "Game")
      .def(py::init([](const NamedRules& rules, const std::optional<std::string>& fen) {
        return Checked(RecordedGame::Start(rules, fen));
      }))
      .def_static("of_pgn", [](Text pgn) { return Checked(RecordedGame::OfPgn(pgn)); })
      .def_static("all_of_pgn", [](Text pgn) { return Checked(RecordedGame::AllOfPgn(pgn)); })
      .def_static("restore", [](Text pgn) { return Checked(RecordedGame::Restore(pgn)); })
      .def("copy", [](Self game) { return game; })
      .def("fen", [](Self game) { return FenOf(game.position()); })
      .def("pgn", &RecordedGame::Pgn)
      .def("rules", EveryRule)
      .def("players", [](Self game) { return game.position().players(); })
      .def("turn", [](Self game) { return game.position().turn(); })
      .def("round", [](Self game) { return game.position().round(); })
      .def("is_over", &RecordedGame::IsOver)
      .def("winner", &RecordedGame::Winner)
      .def("result", &RecordedGame::ResultWord)
      .def("seats", SeatsOf)
      .def("legal_moves", [](Self game) { return MoveTuples(game.LegalMoves()); })
      .def("history", [](Self game) { return MoveTuples(game.History()); })
      .def("play", [](RecordedGame& game, Text move) { Check(game.Play(move)); })
      .def("undo", [](RecordedGame& game) { Check(game.Undo()); })
      .def("observation", ObservationOf)
      .def("action_mask", ActionMaskOf)
      .def("rewards", RewardsOf)
      .def("play_action",
           [](RecordedGame& game, std::int64_t action) {
             Check(game.Play(Checked(MoveOfAction(game.position(), action))));
           })
      .def("move_of",
           [](Self game, std::int64_t action) {
             return MoveTuple({game.position(), Checked(MoveOfAction(game.position(), action))});
           })
      .def("action_of", [](Self game, Text move) {
        return ActionOf(game.position(), Checked(ParseMove(game.position(), move)));
      });
}

}  // namespace starhop::python
