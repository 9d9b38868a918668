// A rating game by game, with its interval, among the named levels.
import type { JSX } from "preact";
import type { Person } from "./people";

const WIDTH = 340;
const HEIGHT = 170;
const LEFT = 76;
const PAD = 10;

export interface Landmark {
  readonly name: string;
  readonly elo: number;
}

interface ChartProps {
  readonly games: Person["games"];
  /** In rising order. */
  readonly landmarks: readonly Landmark[];
}

export function RatingChart({ games, landmarks }: ChartProps): JSX.Element {
  const elos = games.map(({ after }) => after.elo);
  // It always shows the named level on each side, if there is one.
  const [least, most] = [Math.min(...elos), Math.max(...elos)];
  const low = (landmarks.filter(({ elo }) => elo <= least).at(-1)?.elo ?? least) - 100;
  const high = (landmarks.find(({ elo }) => elo >= most)?.elo ?? most) + 100;
  const x = (index: number) =>
    LEFT + PAD + ((WIDTH - LEFT - 2 * PAD) * (index + 0.5)) / games.length;
  const y = (elo: number) => Math.min(Math.max((HEIGHT * (high - elo)) / (high - low), 0), HEIGHT);
  const points = (side: number) =>
    games.map(({ after }, index) => `${x(index)},${y(after.elo + side * after.error)}`);
  return (
    <svg
      class="rating-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Rating after each game, from ${elos[0]} to ${elos.at(-1)}`}
    >
      <polygon points={[...points(1), ...points(-1).reverse()].join(" ")} />
      {landmarks
        .filter(({ elo }) => low < elo && elo < high)
        .map(({ name, elo }) => (
          <g key={name}>
            <path d={`M${LEFT + PAD} ${y(elo)}H${WIDTH}`} />
            <text x={LEFT} y={y(elo)}>{`${name} ${elo}`}</text>
          </g>
        ))}
      <polyline points={points(0).join(" ")} />
      <circle cx={x(games.length - 1)} cy={y(elos.at(-1) ?? 0)} r={4} />
    </svg>
  );
}
