// After a game: what it did to the person's rating, or why it did nothing.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../routes/types";
import { hrefOf } from "../router";
import { complain } from "../ui/notices";
import { loadPeople, ratingText } from "./people";

const WHY_NOT = {
  undo: "a move was undone",
  advice: "the engine’s advice was at hand",
  new_player: "a player was changed",
  ended_early: "it was ended early",
};

async function newsOf(id: string): Promise<string | undefined> {
  for (const { games } of await loadPeople()) {
    const index = games.findIndex((game) => game.id === id);
    const [before, after] = [games[index - 1]?.after, games[index]?.after];
    if (!after) continue;
    const change = after.elo - (before ?? after).elo;
    return `Your rating: ${ratingText(after)}${change === 0 ? "" : `, ${change > 0 ? "up" : "down"} ${Math.abs(change)}`}`;
  }
  return undefined;
}

export function RatingNews({ state: { id, rated } }: { state: State }): JSX.Element | null {
  const [news, setNews] = useState<string>();
  useEffect(() => {
    if (rated === "yes") newsOf(id).then(setNews, complain);
  }, [id, rated]);
  if (rated === undefined) return null;
  return (
    <small class="rating-news">
      {rated === "yes"
        ? news && <a href={hrefOf("/progress")}>{news}</a>
        : `Not rated, since ${WHY_NOT[rated]}.`}
    </small>
  );
}
