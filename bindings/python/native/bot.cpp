#include <exception>
#include <thread>
#include <utility>

#include "api/checked_bot.h"
#include "api/recorded_game.h"
#include "bindings/python/native/errors.h"
#include "bindings/python/native/module.h"

namespace starhop::python {
namespace {

using Limit = std::optional<std::int64_t>;

// Runs a search without the GIL, and takes it now and then for Ctrl-C and the caller's functions.
// An exception from those stops the search, and is raised once that has ended.
class Watcher {
 public:
  explicit Watcher(py::object is_stopped) : is_stopped_(std::move(is_stopped)) {
    signals_.poll = [this] { Poll(); };
  }

  const Signals& signals() const { return signals_; }

  template <class Work>
  auto Run(const Work& work) {
    auto result = [&] {
      const py::gil_scoped_release released;
      return work();
    }();
    if (failure_) std::rethrow_exception(failure_);
    return Checked(std::move(result));
  }

  template <class Work>
  void CallPython(const Work& work) {
    if (failure_) return;
    const py::gil_scoped_acquire acquired;
    try {
      work();
    } catch (const py::error_already_set&) {
      failure_ = std::current_exception();
      signals_.stop = true;
    }
  }

 private:
  void Poll() {
    // A busy Python thread gives up the GIL only after 5 ms.
    constexpr Milliseconds kInterval{25};
    if (std::this_thread::get_id() != caller_ || Clock::now() < next_poll_) return;
    CallPython([&] {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      if (!is_stopped_.is_none() && py::bool_(is_stopped_())) signals_.stop = true;
    });
    next_poll_ = Clock::now() + kInterval;
  }

  py::object is_stopped_;
  Signals signals_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_poll_;
  std::exception_ptr failure_;
};

py::tuple AnalysisTuple(const api::Analysis& analysis) {
  py::list lines;
  for (const api::Analysis::Line& line : analysis.lines) {
    lines.append(
        py::make_tuple(MoveTuples(line.moves), line.centimoves, line.mate_plies, line.chances));
  }
  return py::make_tuple(lines, analysis.depth, analysis.nodes, analysis.milliseconds);
}

py::tuple Analyse(api::CheckedBot& bot, const api::RecordedGame& game, Limit nodes, Limit depth,
                  Limit movetime, Limit clock, Limit increment, std::int64_t lines, bool infinite,
                  const py::object& on_progress, const py::object& is_stopped) {
  const Position position = Checked(game.PositionInPlay());
  Watcher watcher(is_stopped);
  api::CheckedBot::OnProgress listener;
  if (!on_progress.is_none()) {
    listener = [&](const api::Analysis& so_far) {
      watcher.CallPython([&] { on_progress(AnalysisTuple(so_far)); });
    };
  }
  return AnalysisTuple(watcher.Run([&] {
    return bot.Analyse(position, {nodes, depth, movetime, clock, increment, lines, infinite},
                       watcher.signals(), listener);
  }));
}

py::tuple SolutionTuple(const api::RoutedSolution& solution) {
  return py::make_tuple(MoveTuples(solution.moves), solution.proven);
}

py::tuple Solve(api::CheckedBot& bot, const api::RecordedGame& game, Limit nodes, Limit movetime,
                const py::object& on_progress, const py::object& is_stopped) {
  const Position position = Checked(game.PositionInPlay());
  Watcher watcher(is_stopped);
  const auto listener = [&](const api::RoutedSolution& better) {
    watcher.CallPython([&] {
      if (!on_progress.is_none()) on_progress(SolutionTuple(better));
    });
  };
  return SolutionTuple(watcher.Run(
      [&] { return bot.Solve(position, nodes, movetime, watcher.signals(), listener); }));
}

py::tuple ExplainedTuple(const Position& position, const ExplainedMove& explained) {
  py::list reasons;
  for (const Reason& reason : explained.reasons) {
    reasons.append(py::make_tuple(reason.tag, reason.sentence, HoleNames(reason.holes),
                                  reason.is_route, reason.is_warning));
  }
  return py::make_tuple(MoveTuple({position, explained.move}), reasons);
}

py::tuple Explain(api::CheckedBot& bot, const api::RecordedGame& game,
                  const std::optional<std::string>& move, Limit nodes,
                  const py::object& is_stopped) {
  const Position position = Checked(game.PositionInPlay());
  Watcher watcher(is_stopped);
  const Explanation explanation =
      watcher.Run([&] { return bot.Explain(position, move, nodes, watcher.signals()); });
  std::optional<py::tuple> better;
  if (explanation.better) better = ExplainedTuple(position, *explanation.better);
  return py::make_tuple(ExplainedTuple(position, explanation.played), better,
                        std::string(NameOf(explanation.verdict)), explanation.loss,
                        api::ChancesAt(position, explanation.chances_before),
                        api::ChancesAt(position, explanation.chances_after));
}

}  // namespace

void DefineBot(py::module_& native) {
  py::class_<api::CheckedBot>(native, "Bot")
      .def(py::init())
      .def("set", [](api::CheckedBot& bot, const std::string& name,
                     const std::string& value) { Check(bot.Set(name, value)); })
      .def("new_game", [](api::CheckedBot& bot) { Check(bot.NewGame()); })
      .def("leak", [](py::handle bot) { bot.inc_ref(); })
      .def("analyse", Analyse)
      .def("solve", Solve)
      .def("explain", Explain);
}

}  // namespace starhop::python
