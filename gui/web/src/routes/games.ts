// This browser's games: those that it made, and the rooms in which it took a seat.
import { http } from "./http";
import { inheritSecrets, roomsWithSecrets } from "./identity";
import type { Summary } from "./types";

const ROOMS_A_REQUEST = 200;

/** It also finds the seats in rematches that began while this browser was away. */
export async function joinedRooms(): Promise<Summary[]> {
  const waiting = roomsWithSecrets();
  const known = new Set(waiting);
  const rooms: Summary[] = [];
  while (waiting.length > 0) {
    const { games } = await http.joined(waiting.splice(0, ROOMS_A_REQUEST));
    rooms.push(...games);
    for (const { id, rematch } of games) {
      if (rematch === undefined) continue;
      inheritSecrets(rematch, id);
      if (!known.has(rematch)) waiting.push(rematch);
      known.add(rematch);
    }
  }
  return rooms;
}

/** Each game once, newest first. */
export function merged(...lists: readonly (readonly Summary[])[]): Summary[] {
  const byId = new Map(lists.flat().map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => b.updated - a.updated);
}

export async function unfinishedGames(): Promise<Summary[]> {
  const [own, joined] = await Promise.all([http.unfinished(), joinedRooms()]);
  return merged(own.games, joined).filter(({ phase }) => phase !== "over");
}
