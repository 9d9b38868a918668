// How a lead turns into a chance of winning, which differs from one evaluation to the next.
#pragma once

#include "search/eval/network.h"
#include "search/parameters.h"

namespace starhop {

struct ChanceCurve {
  int scale;           // The lead that makes a win e times as likely, at the finish
  int scale_per_step;  // More, in hundredths, for each step that the leader has left
  int bias;            // What the search's score understates the lead by

  // One side's chance when a search gives it this lead, and the leader has `steps_left`.
  double ChanceOf(int lead, int steps_left, int sides) const;

  bool operator==(const ChanceCurve&) const = default;
};

// The curve for the scores of `network`, or of the classical evaluation if that is null. The
// parameters hold the one for the standard networks, which also serves any network from a file.
ChanceCurve CurveFor(const Network* network, int players, const Parameters& parameters);

}  // namespace starhop
