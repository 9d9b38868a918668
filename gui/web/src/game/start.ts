// Making a game and going to it. The screen changes once there is a state to draw.
import { http } from "../api/http";
import { keepSecrets } from "../api/identity";
import type { NewGame } from "../api/types";
import { navigate, pathOf } from "../router";
import { sessionFor, type Session } from "./session";

type Prepare = (session: Session) => unknown;

export async function enter(id: string, room: boolean, prepare?: Prepare): Promise<void> {
  const session = sessionFor(id);
  await session.ready();
  try {
    await prepare?.(session);
  } finally {
    navigate(pathOf({ id, room }));
  }
}

export async function startGame(game: NewGame, prepare?: Prepare): Promise<void> {
  await enter((await http.createGame(game)).id, false, prepare);
}

/** A game of people, with the analysis open. */
export function startAnalysis(game: NewGame): Promise<void> {
  return startGame(game, (session) => (session.study.tab.value = "Analysis"));
}

export async function startRoom(game: NewGame, name: string): Promise<void> {
  const { id, host_secret } = await http.createRoom(game);
  keepSecrets(id, { host_secret });
  await enter(id, true, (session) => session.sit(name));
}
