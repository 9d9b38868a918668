// The words and positions of the page of rules and tactics. A test has the server check each route.

export interface Diagram {
  readonly title: string;
  readonly text: string;
  /** The holes of Red's marbles, and of Blue's. */
  readonly armies: readonly [string, string];
  /** Red's moves. "Show me" plays the first. */
  readonly routes?: readonly string[];
  /** What Blue would like to play. */
  readonly threat?: string;
  readonly ringed?: string;
  /** The part of the board to show, as an SVG viewBox. */
  readonly crop?: string;
}

const RED_HOME = "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4";
const BLUE_HOME = "q1 p1 p2 o1 o2 o3 n1 n2 n3 n4";
const SOUTH = "-4 0.9 8 7.2";
const NORTH = "-4 -7.9 8 7.2";

export const RULES: readonly Diagram[] = [
  {
    title: "Race across the star",
    text: "Two, three, four or six play, each with ten marbles in one point of the star. The point opposite, marked with your colour and symbol, is your target. Fill it first and you win.",
    armies: [RED_HOME, BLUE_HOME],
  },
  {
    title: "Step or jump",
    text: "On your turn you move one marble. It steps to an empty hole beside it, or jumps over one neighbour into the empty hole straight behind. Nothing is ever captured.",
    armies: [RED_HOME, BLUE_HOME],
    routes: ["c1-e7", "d4-e9"],
    crop: SOUTH,
  },
  {
    title: "Keep jumping",
    text: "After a jump the same marble may jump again, over any colour and in any direction, and stop wherever you like. Steps and jumps never mix in one turn.",
    armies: [RED_HOME, "f6 g6 q1 p1 p2 o1 o2 o3 n1 n2"],
    routes: ["c3-e7-g5-g7"],
    crop: SOUTH,
  },
  {
    title: "Nobody can lock you out",
    text: "A marble that has reached its target stays in it. You win once the target is full, even if a rival’s marble fills part of it. With no move you pass, and after 200 rounds whoever has the least distance to go wins.",
    armies: ["p1 p2 o1 o2 o3 n1 n3 n4 m6 l8", "q1 e7 c1 c2 c3 d1 d2 b1 b2 a1"],
    routes: ["m6-n2"],
    ringed: "q1",
    crop: NORTH,
  },
];

export const TACTICS: readonly Diagram[] = [
  {
    title: "Build a ladder",
    text: "Marbles with a gap after each make a ladder. One turn carries a marble up all of it, and the next marble can follow. A quiet step that adds a rung often beats a longer jump.",
    armies: ["c2 d3 f7 h6 j6 c1 d1 e6 d4 f5", "q1 p1 p2 o1 o2 o3 n1 n4 m9 l8"],
    routes: ["c2-e8-g6-i6-k6"],
    crop: "-5.25 -3.2 10.5 9.45",
  },
  {
    title: "Leave no straggler",
    text: "A marble left behind has nothing to jump over, and must walk the whole way one step a turn. Bring up the back of your army while the ladders still stand.",
    armies: ["b1 k5 k6 l6 l7 m6 m7 n2 n3 o2", "e8 e9 f8 f9 g7 g8 h7 i7 d4 h8"],
    ringed: "b1",
  },
  {
    title: "Block their ladder",
    text: "Before you move, look for your rival’s best chain. Stand on one of its landings and it is gone. Their ladders carry your marbles as well as theirs, so use them too.",
    armies: ["j6 i6 h7 g7 f7 e7 e8 d2 d3 c2", "o2 n2 l6 j5 h5 p1 o1 o3 n4 n1"],
    routes: ["j6-k6"],
    threat: "o2-m6-k6-i4-g6",
    crop: "-5.25 -6.6 10.5 9.45",
  },
  {
    title: "Fill from the back",
    text: "Keep near the middle, where the jumps are, and send the first arrivals deep into the target. If they stop at its mouth, they bar the way for the rest.",
    armies: ["m7 n2 p1 k6 l7 j5 j6 i5 k5 l5", "a1 b1 b2 c1 c2 d2 d3 e7 f6 f7"],
    routes: ["m7-o1-q1"],
    crop: NORTH,
  },
];
