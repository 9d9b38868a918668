#include "tuning/stats/svg_chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "base/text.h"

namespace starhop {
namespace {

constexpr int kWidth = 720, kLeft = 62, kRight = 700, kTop = 12, kBottom = 252, kLegendTop = 308;
constexpr int kLegendColumns = 4, kLegendRowHeight = 20;
constexpr std::array<const char*, 8> kColours = {"#2f7fd6", "#e07b1a", "#1fa07a", "#d0497c",
                                                 "#8a6bd8", "#a39417", "#22a5c4", "#8d8d8d"};

struct Axis {
  double from = 0, to = 0;  // In pixels
  double least = std::numeric_limits<double>::infinity();
  double most = -std::numeric_limits<double>::infinity();

  void Cover(double value) {
    if (!std::isfinite(value)) return;
    least = std::min(least, value);
    most = std::max(most, value);
  }

  void Pad(double share) {
    if (least > most) least = most = 0;
    const double padding =
        least == most ? std::max(1.0, std::abs(most) / 10) : share * (most - least);
    least -= padding;
    most += padding;
  }

  double Pixel(double value) const {
    return from + (to - from) * std::clamp((value - least) / (most - least), 0.0, 1.0);
  }

  // Multiples of 1, 2 or 5 times a power of ten.
  std::vector<double> Ticks() const {
    const double rough = (most - least) / 7, power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power   ? 10
                                 : rough > 2 * power ? 5
                                 : rough > power     ? 2
                                                     : 1);
    std::vector<double> ticks;
    for (int i = 0; i < 8; ++i) {
      const double tick = (std::ceil(least / step) + i) * step;
      if (tick <= most) ticks.push_back(tick);
    }
    return ticks;
  }
};

std::pair<Axis, Axis> AxesOf(const Chart& chart) {
  Axis x{kLeft, kRight}, y{kBottom, kTop};
  for (const Chart::Curve& curve : chart.curves) {
    for (const Chart::Point& point : curve.points) x.Cover(point.x);
  }
  const double settled = x.least + chart.settling * (x.most - x.least);
  for (const Chart::Curve& curve : chart.curves) {
    for (const Chart::Point& point : curve.points) {
      if (point.x < settled) continue;
      y.Cover(point.y);
      if (point.band) y.Cover(point.band->first);
      if (point.band) y.Cover(point.band->second);
    }
  }
  for (const Chart::Level& level : chart.levels) y.Cover(level.y);
  x.Pad(0);
  y.Pad(0.08);
  return {x, y};
}

std::string Label(double x, double y, const char* anchor, absl::string_view text) {
  return absl::StrFormat("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n", x, y, anchor,
                         EscapeMarkup(text));
}

std::string Across(double y, const char* style) {
  return absl::StrFormat("<path d='M%d %.1fH%d' stroke='currentColor' %s/>\n", kLeft, y, kRight,
                         style);
}

std::string Drawn(const Chart::Curve& curve, const char* colour, const Axis& x, const Axis& y) {
  const auto place = [&](double across, double up) {
    return absl::StrFormat("%.1f,%.1f ", x.Pixel(across), y.Pixel(up));
  };
  std::string line, outline, end;
  bool pen_down = false;
  for (const Chart::Point& point : curve.points) {
    const bool in_view = point.y >= y.least && point.y <= y.most;
    if (in_view) {
      absl::StrAppend(&line, pen_down ? "L" : "M", place(point.x, point.y));
      end = absl::StrFormat("<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>\n", x.Pixel(point.x),
                            y.Pixel(point.y), colour);
    }
    pen_down = in_view;
    if (point.band && point.band->first <= point.band->second) {
      outline = absl::StrCat(place(point.x, point.band->first), outline,
                             place(point.x, point.band->second));
    }
  }
  return absl::StrFormat(
      "<polygon points='%s' fill='%s' opacity='.16'/>\n"
      "<path d='%s' fill='none' stroke='%s' stroke-width='2' stroke-linejoin='round'/>\n%s",
      outline, colour, line, colour, end);
}

}  // namespace

std::string EscapeMarkup(absl::string_view text) {
  std::string clean = ValidUtf8(text);
  std::ranges::replace_if(clean, absl::ascii_iscntrl, ' ');
  return absl::StrReplaceAll(
      clean, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string SvgOf(const Chart& chart) {
  const int curves = static_cast<int>(chart.curves.size());
  const int legend_rows = curves > 1 ? (curves + kLegendColumns - 1) / kLegendColumns : 0;
  std::string svg = absl::StrFormat(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' role='img' fill='currentColor' "
      "font-family='system-ui, sans-serif' font-size='12'>\n<title>%s</title>\n",
      kWidth, kLegendTop - 10 + legend_rows * kLegendRowHeight, EscapeMarkup(chart.title));

  const auto [x, y] = AxesOf(chart);
  for (const double tick : y.Ticks()) {
    svg += Across(y.Pixel(tick), "opacity='.12'");
    svg += Label(kLeft - 8, y.Pixel(tick) + 4, "end", absl::StrFormat("%.7g", tick));
  }
  for (const double tick : x.Ticks()) {
    svg += Label(x.Pixel(tick), kBottom + 18, "middle", absl::StrFormat("%.7g", tick));
  }
  svg += Across(kBottom, "opacity='.5'");
  svg += Label((kLeft + kRight) / 2.0, kBottom + 37, "middle", chart.x_label);
  absl::StrAppend(&svg, "<g transform='rotate(-90)'>",
                  Label(-(kTop + kBottom) / 2.0, 13, "middle", chart.y_label), "</g>\n");
  for (const Chart::Level& level : chart.levels) {
    svg += Across(y.Pixel(level.y), "opacity='.6' stroke-dasharray='5 4'");
    svg += Label(kLeft + 6, y.Pixel(level.y) - 5, "start", level.label);
  }

  for (int i = 0; i < curves; ++i) {
    const char* colour = kColours[i % kColours.size()];
    svg += Drawn(chart.curves[i], colour, x, y);
    if (legend_rows == 0) continue;
    const int left = kLeft + i % kLegendColumns * (kRight - kLeft) / kLegendColumns;
    const int top = kLegendTop + i / kLegendColumns * kLegendRowHeight;
    absl::StrAppendFormat(&svg, "<path d='M%d %dh16' stroke='%s' stroke-width='4'/>", left, top - 4,
                          colour);
    svg += Label(left + 22, top, "start", chart.curves[i].name);
  }
  return svg + "</svg>\n";
}

}  // namespace starhop
