#include <algorithm>

#include "api/recorded_game.h"
#include "bindings/python/native/encoding.h"
#include "bindings/python/native/errors.h"
#include "bindings/python/native/module.h"
#include "engine/random.h"

namespace starhop::python {
namespace {

// Games that keep no record, and start again when they end. It holds the GIL throughout, so no
// other thread can see it half changed.
class Batch {
 public:
  static constexpr std::int64_t kLargest = 1 << 20;

  Batch(const api::RecordedGame& start, std::int64_t size, std::uint64_t seed)
      : start_(Checked(start.PositionInPlay())), random_(seed) {
    if (size < 1 || size > kLargest)
      Check(Invalid("size cannot be ", size, "; expected 1 to ", kLargest));
    games_.assign(size, start_);
    legal_.resize(size);
    for (std::vector<LegalAction>& legal : legal_) ListActions(start_, legal);
  }

  py::tuple Reset() {
    std::ranges::fill(games_, start_);
    return Advance({});
  }

  py::tuple Step(const py::array_t<std::int64_t, py::array::c_style>& actions) {
    if (actions.ndim() != 1 || actions.size() != size())
      Check(Invalid("expected a row of ", size(), " actions, one for each game"));
    std::vector<Move> moves(games_.size());
    for (py::ssize_t i = 0; i < size(); ++i) {
      const std::int64_t action = actions.data()[i];
      const auto legal = std::ranges::find(legal_[i], action, &LegalAction::action);
      if (legal == legal_[i].end()) Check(InGame(i, MoveOfAction(games_[i], action).status()));
      moves[i] = legal->move;
    }
    return Advance(moves);
  }

  py::array_t<std::int64_t> Sample() {
    py::array_t<std::int64_t> actions(size());
    for (py::ssize_t i = 0; i < size(); ++i) {
      // The list's order depends on the processor, and a seed's games must not.
      const std::uint64_t salt = random_.Next();
      std::uint64_t least = -1;
      for (const LegalAction legal : legal_[i])
        least = std::min(least, Scramble(salt + legal.action) << 16 | legal.action);
      actions.mutable_data()[i] = static_cast<std::uint16_t>(least);
    }
    return actions;
  }

 private:
  py::ssize_t size() const { return std::ssize(games_); }

  static absl::Status InGame(py::ssize_t index, const absl::Status& status) {
    const absl::Status named = Invalid("game ", index, ": ", status.message());
    const std::optional<MoveRefusal> refusal = RefusalIn(status);
    return refusal ? WithRefusal(named, *refusal) : named;
  }

  // With a move for each game, or for none.
  py::tuple Advance(std::span<const Move> moves) {
    const Rules& rules = start_.rules();
    const py::ssize_t players = rules.players;
    const py::ssize_t actions = ActionCount(rules);
    py::array_t<std::int8_t> observations({size(), players, py::ssize_t{kHoleCount}});
    py::array_t<std::int8_t> masks({size(), actions});
    py::array_t<std::int8_t> turns(size());
    py::array_t<float> rewards({size(), players});
    py::array_t<bool> ended(size());
    for (py::ssize_t i = 0; i < size(); ++i) {
      Position& game = games_[i];
      if (!moves.empty()) game.Play(moves[i]);
      const GameResult result = game.IsOver() ? GameResult::At(game) : GameResult{};
      for (Seat seat = 0; seat < players; ++seat)
        rewards.mutable_data()[i * players + seat] = RewardOf(result, seat, rules);
      ended.mutable_data()[i] = game.IsOver();
      if (game.IsOver()) game = start_;
      turns.mutable_data()[i] = static_cast<std::int8_t>(game.turn());
      WriteObservation(game, game.turn(), observations.mutable_data() + i * players * kHoleCount);
      ListActions(game, legal_[i]);
      WriteActionMask(legal_[i],
                      {masks.mutable_data() + i * actions, static_cast<std::size_t>(actions)});
    }
    return py::make_tuple(observations, masks, turns, rewards, ended);
  }

  Position start_;
  std::vector<Position> games_;
  std::vector<std::vector<LegalAction>> legal_;  // For each game
  Random random_;
};

}  // namespace

void DefineBatch(py::module_& native) {
  py::class_<Batch>(native, "Batch")
      .def(py::init<const api::RecordedGame&, std::int64_t, std::uint64_t>())
      .def("reset", &Batch::Reset)
      .def("step", &Batch::Step)
      .def("sample", &Batch::Sample);
}

}  // namespace starhop::python
