// Who plays a seat.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <absl/strings/string_view.h>

#include "gui/session/model/limits.h"

namespace starhop::gui {

inline constexpr char kBuiltInEngine[] = "Starhop";
inline constexpr char kVarietyOption[] = "Variety";

struct NamedLevel {
  const char* name;
  int level;
};

inline constexpr NamedLevel kEasy = {"Easy", 2};
inline constexpr NamedLevel kMedium = {"Medium", 6};
inline constexpr NamedLevel kHard = {"Hard", 12};
inline constexpr std::array<NamedLevel, 3> kNamedLevels = {kEasy, kMedium, kHard};

inline constexpr char kGentleName[] = "Gentle";  // For the lowest UCI_Elo

using OptionValues = std::map<std::string, std::string>;

struct Player {
  enum class Kind : std::uint8_t { kOpen, kPerson, kEngine };
  static constexpr std::array<absl::string_view, 3> kKindNames = {"open", "person", "engine"};

  Kind kind = Kind::kOpen;
  std::string name;  // A person's; may be empty

  std::string engine;
  std::optional<int> level;
  OptionValues options;
  Milliseconds move_time{1000};  // In a game with no clock

  static Player Person(std::string name) { return {Kind::kPerson, std::move(name)}; }
  static Player Bot(int level) { return {Kind::kEngine, "", kBuiltInEngine, level}; }

  bool is_open() const { return kind == Kind::kOpen; }
  bool is_person() const { return kind == Kind::kPerson; }
  bool is_engine() const { return kind == Kind::kEngine; }

  // On the board our own engine varies its openings, unless it is told not to.
  OptionValues OptionsInPlay() const {
    OptionValues all = options;
    if (engine == kBuiltInEngine) all.try_emplace(kVarietyOption, "true");
    return all;
  }

  bool operator==(const Player&) const = default;
};

}  // namespace starhop::gui
