// Line charts as SVG, to stand alone or inside a page.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

// Text that stays text in HTML or SVG, attributes included.
std::string EscapeMarkup(absl::string_view text);

struct Chart {
  struct Point {
    double x = 0;
    double y = 0;  // Left out of the line if not finite
    std::optional<std::pair<double, double>> band;
  };
  struct Curve {
    std::string name;  // For the legend, which is drawn if there are several
    std::vector<Point> points;
  };
  struct Level {
    double y = 0;
    std::string label;
  };

  std::string title, x_label, y_label;
  std::vector<Curve> curves;
  std::vector<Level> levels;  // Dashed lines across, always in view
  double settling =
      0;  // The first part of the x range, from 0 to 1, that may run off the top or bottom
};

// Its text and axes take the colour of the text around it.
std::string SvgOf(const Chart& chart);

}  // namespace starhop
