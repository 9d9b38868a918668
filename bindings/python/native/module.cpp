#include "bindings/python/native/module.h"

#include "bindings/python/native/errors.h"
#include "engine/layout.h"
#include "engine/notation.h"

namespace starhop::python {

py::tuple HoleNames(std::span<const Hole> holes) {
  py::tuple names(holes.size());
  for (std::size_t i = 0; i < holes.size(); ++i) names[i] = HoleName(holes[i]);
  return names;
}

py::tuple MoveTuple(const api::RoutedMove& routed) {
  return py::make_tuple(MoveText(routed.move), routed.seat, HoleNames(routed.route));
}

py::list MoveTuples(std::span<const api::RoutedMove> moves) {
  py::list tuples;
  for (const api::RoutedMove& move : moves) tuples.append(MoveTuple(move));
  return tuples;
}

PYBIND11_MODULE(_native, native) {
  native.attr("version") = STARHOP_VERSION;

  auto& error = py::register_exception<Error>(native, "Error", PyExc_ValueError);
  error.doc() = "A bad FEN, PGN, rule, option or limit, or text that is no move.";
  py::register_exception<IllegalMoveError>(native, "IllegalMoveError", error).doc() =
      "A move that the rules forbid here, as any is once the game is over.";

  native.def("holes", [] {
    py::list holes;
    for (const Hole hole : kHoles) {
      const HoleLayout layout = LayoutOf(hole);
      holes.append(py::make_tuple(HoleName(hole), layout.x, layout.y, layout.point));
    }
    return holes;
  });
  native.def("rule_options", [] {
    py::list options;
    for (const RuleOption& rule : RuleOptions()) {
      options.append(
          py::make_tuple(std::string(rule.name), rule.ValueIn({}),
                         std::vector<std::string>(rule.values.begin(), rule.values.end())));
    }
    return options;
  });
  native.attr("most_rounds") = kMaxRoundLimit;

  DefineGame(native);
  DefineBot(native);
  DefineBatch(native);
}

}  // namespace starhop::python
