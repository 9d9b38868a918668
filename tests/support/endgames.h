// Late positions in which A finishes with the move given, and others have some way to go.
#pragma once

namespace starhop {

struct Endgame {
  const char* fen;
  const char* finish;
};

inline constexpr Endgame kThreeEndgame = {
    "A/AA/A1A/AAAA/7A5/12/11/10/9/C1C6B/CC1C3B1BB/C2C4BBBB/CCC7B1B/4/3/2/1 A 39", "m8o2"};
inline constexpr Endgame kFourEndgame = {
    "A/AA/AAA/AAA1/7A1B1BB/9BBB/8BBB/3D5B/3D5/1D1D6/D5C4/DDD3C5/DD5C5/CCC1/2C/CC/C A 38", "m8n4"};
inline constexpr Endgame kSixEndgame = {
    "A/AA/AAA/AA1A/FFF4A1B2B/FFF6BBB/4BF1BB1B/FF7B/5D3/E5DC1C/EE1FCCDE1C1/E1EE5C1C/EEE3D3CCC/D2D/"
    "1D1/DD/D A 38",
    "m8n3"};

// With four players in pairs, m8n4 would leave C's marble on q1 no way out.
inline constexpr char kPartnerInTheTip[] =
    "C/AA/AAA/AAA1/7A1DDDD/5A3DDD/9DD/9D/9/B9/BB9/BBB9/BBBB9/1CCC/CCC/CC/C A 50";

}  // namespace starhop
