// starhop._native, which gives plain values. The package's Python files give them their classes.
#pragma once

#include <span>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "api/routed_move.h"

namespace starhop::python {

namespace py = pybind11;

py::tuple HoleNames(std::span<const Hole> holes);

// Its text, its seat and its route.
py::tuple MoveTuple(const api::RoutedMove& routed);
py::list MoveTuples(std::span<const api::RoutedMove> moves);

void DefineGame(py::module_& native);
void DefineBot(py::module_& native);
void DefineBatch(py::module_& native);

}  // namespace starhop::python
