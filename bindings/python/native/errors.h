// Statuses as Python's exceptions.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <absl/status/statusor.h>
#include <pybind11/pybind11.h>

#include "base/text.h"
#include "engine/refusal.h"

namespace starhop::python {

// Each becomes the Python exception of its name.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct IllegalMoveError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The caller holds the GIL.
inline void Check(const absl::Status& status) {
  if (status.ok()) return;
  const std::string message = ValidUtf8(status.message());
  if (RefusalIn(status)) throw IllegalMoveError(message);
  if (absl::IsFailedPrecondition(status)) throw std::runtime_error(message);
  if (!absl::IsResourceExhausted(status)) throw Error(message);
  PyErr_SetString(PyExc_MemoryError, message.c_str());
  throw pybind11::error_already_set();
}

template <class T>
T Checked(absl::StatusOr<T> result) {
  Check(result.status());
  return *std::move(result);
}

}  // namespace starhop::python
