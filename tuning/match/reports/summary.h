// The standings as lines of text. Those that cutechess also prints have its form, for the tools
// that read them. No line is blank.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tuning/match/results/standings.h"

namespace starhop::match {

inline constexpr char kOnlyRepeatsLeft[] =
    "Ended early: only repeats are left, since the openings have run out and the engines play the "
    "same games again; give a larger book, or none";

// "12.3", "-inf", and never "-0.0".
std::string Decimal(double value, int places = 1);

// "Score of one vs two: 12 - 8 - 0  [0.600] 20".
std::string ScoreLine(const Standings& standings, const PairingStanding& pairing);

// "Elo difference: 70.4 +/- 160.2, LOS: 81.4 %, DrawRatio: 0.0 %", for a duel.
std::string EloLine(const Standings& standings);

// "SPRT: llr 1.20 (40.8%), lbound -2.94, ubound 2.94", and the verdict if there is one.
std::string SprtLine(const SprtState& sprt);

// "Rating: 1730 +/- 48 (95% interval: 1680 to 1775), nearest to level 6 (1728)", or that the engine
// is off the scale.
std::string RatingLine(const RatingRun& rating);

std::string RepeatsLine(const Standings& standings);

// The counts of a two-player pairing's rounds, by points from 0 to 2 in halves.
std::vector<std::int64_t> Pentanomial(const PairingStanding& pairing);

// Engines by falling rating.
std::vector<int> Ranking(const std::vector<Rating>& ratings);

// A duel's Elo and SPRT, a rating run's rating, or a tournament's table.
std::vector<std::string> RatingLines(const Standings& standings);

// None unless sides play on for places. Those that tie count the middle of the places that they
// span.
std::optional<double> MeanPlace(const Standings& standings, const Tally& tally);

// The title of the figures for each seat.
const char* ShareName(const Standings& standings);

// Each seat's share of the wins, and who has forfeited how.
std::vector<std::string> OutcomeLines(const Standings& standings);

// The block that fastchess prints, for a duel of two players that has a round. Otherwise none.
std::vector<std::string> FastchessLines(const Standings& standings);

// Whether a round is a pair of games, whose scores Pentanomial counts.
bool HasGamePairs(const Standings& standings);

// All that is printed at the end.
std::vector<std::string> FinalLines(const Standings& standings);

}  // namespace starhop::match
