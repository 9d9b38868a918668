import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { GameView } from "../game/GameView";
import { leave, sessionFor } from "../game/session";
import { Lobby } from "../room/Lobby";
import { SeatSwitch } from "../room/SeatLink";
import { hrefOf } from "../router";
import { Blank } from "../ui/Blank";
import { Button } from "../ui/Button";
import { VisitorNote } from "../ui/VisitorNote";

export function GameScreen({ id }: { id: string }): JSX.Element {
  const session = useMemo(() => sessionFor(id), [id]);
  useLayoutEffect(() => () => leave(session), [session]);
  const state = session.state.value;
  const status = session.socket.status.value;
  if (status === "gone") {
    return (
      <Blank title="This game is not here">
        <p>It has expired or been deleted, it is somebody else’s, or the link was cut short.</p>
        <VisitorNote />
        <a class="button primary" href={hrefOf("/")}>
          New game
        </a>
      </Blank>
    );
  }
  if (status === "elsewhere") {
    return (
      <Blank title="This game is open in another tab">
        <p>It is played in one place at a time, so that no move is lost.</p>
        <Button label="Play here" class="primary" onClick={() => session.socket.connect()} />
      </Blank>
    );
  }
  if (!state)
    return <Blank title={status === "lost" ? "Reconnecting…" : "Opening the game…"} late />;
  const Screen = state.phase === "lobby" ? Lobby : GameView;
  return (
    <>
      <Screen session={session} state={state} />
      <SeatSwitch session={session} />
    </>
  );
}
