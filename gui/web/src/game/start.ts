// Making a game and going to it. The screen changes once there is a state to draw.
import { http, type Copy, type Restored } from "../routes/http";
import { keepSecrets } from "../routes/identity";
import type { NewGame } from "../routes/types";
import { createGame } from "../progress/myLevel";
import { navigate, pathOf } from "../router";
import { complain, notify } from "../ui/notices";
import { sessionFor, type Session } from "./session";

type Prepare = (session: Session) => unknown;

async function enter(id: string, room: boolean, prepare?: Prepare): Promise<void> {
  const session = sessionFor(id);
  await session.ready();
  try {
    await prepare?.(session);
  } finally {
    navigate(pathOf({ id, room }));
  }
}

export async function startGame(game: NewGame, prepare?: Prepare): Promise<void> {
  await enter(await createGame(game), false, prepare);
}

/** A game of people, with the analysis open. */
export function startAnalysis(game: NewGame): Promise<void> {
  return startGame(game, (session) => (session.study.tab.value = "Analysis"));
}

/** Opens a game that was loaded or copied, and says what it has lost on the way. */
export async function enterRestored({ id, notes }: Restored, prepare?: Prepare): Promise<void> {
  await enter(id, false, prepare);
  if (notes.length > 0) notify([[...new Set(notes)].join(" ")], true);
}

let isStarting = false;

/** A second tap while the game is on its way makes no other. */
async function once(start: () => Promise<void>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    await start();
  } finally {
    isStarting = false;
  }
}

export function startOnce(game: NewGame): Promise<void> {
  return once(() => startGame(game)).catch(complain);
}

export function startCopy(original: string, copy: Copy): Promise<void> {
  return once(async () => {
    sessionFor(original).noteAdvice();
    const made = await http.copyGame(original, copy);
    notify(["This is a copy. The game itself is unchanged, under Study."]);
    await enterRestored(made, (session) => copy.people && (session.study.tab.value = "Analysis"));
  });
}

export async function startRoom(game: NewGame, name: string): Promise<void> {
  const { id, host_secret } = await http.createRoom(game);
  keepSecrets(id, { host_secret });
  await enter(id, true, (session) => session.sit(name));
}
