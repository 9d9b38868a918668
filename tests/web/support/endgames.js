// Late positions in which Red finishes with the move given, and the game goes on.
export const FOUR_FOR_PLACES = {
  rules: { PlayOn: "places" },
  fen: "A/AA/AAA/AAA1/7A1B1BB/9BBB/8BBB/3D5B/3D5/1D1D6/D5C4/DDD3C5/DD5C5/CCC1/2C/CC/C A 38",
  move: ["m8", "n4"],
};
export const SIX_FOR_PLACES = {
  rules: { PlayOn: "places" },
  fen: "A/AA/1AA/AAAA/1F1FA5BBB/FFF6BBB/FF1F1BB4/F1E1B4B/1E2F4/E8C/E4DDC2C/EEE3D2CCC/E1EE3D1CCCC/DD1D/3/DD/D A 41",
  move: ["m5", "o1"],
};
export const TWO_PAIRS = {
  rules: { Teams: "opposite" },
  fen: "A/AA/AA1/AAAA/8A1BBB/8B1BB/6BB1B1/5B4/2CD5/3DD5/1D2CD5/1D1DC7/DDD10/2CC/CC1/CC/C A 58",
  move: ["m9", "o3"],
};
export const THREE_PAIRS = {
  rules: { Teams: "opposite", PlayOn: "places" },
  fen: "A/AA/AAA/AA1A/FFF4A1B2B/FFF6BBB/4BF1BB1B/FF7B/5D3/E5DC1C/EE1FCCDE1C1/E1EE5C1C/EEE3D3CCC/D2D/1D1/DD/D A 38",
  move: ["m8", "n3"],
};
export const TWO_TRIOS = {
  rules: { Teams: "alternate" },
  fen: "A/AA/1AA/AAAA/FFFFA4B1B1/FFF6BBB/1FF6BB/F6BC1/3EE1B2/E2E5C/1ED1E1D2CC/2EE4B1CC/1E1E1DD2CCCC/2DD/1D1/DD/D A 45",
  move: ["m5", "o1"],
};
