// Everything that a game needs now and then.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../api/hooks";
import { http } from "../api/http";
import type { Player, State } from "../api/types";
import { colourOf } from "../board/Marble";
import { PlayerRow } from "../forms/PlayerRow";
import { RulesSummary } from "../forms/RulesFields";
import { playerOf } from "../forms/players";
import { showHoleNames, turnToMover } from "../preferences";
import { Invitation } from "../room/Invitation";
import { openEditor } from "../screens/EditorScreen";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Confirm, Dialog } from "../ui/Dialog";
import { Form, Switch } from "../ui/fields";
import { complain } from "../ui/notices";
import type { Session } from "./session";

interface MenuProps {
  readonly session: Session;
  readonly state: State;
  readonly onClose: () => void;
}

async function savePgn(id: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await http.pgn(id));
  link.download = `starhop-${new Date().toISOString().slice(0, 10)}.pgn`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Resign({ session, state, onClose }: MenuProps): JSX.Element {
  const seats = session.you.value.seats.filter((seat) => !state.players[seat]?.out);
  const seat = seats.find((each) => each >= state.turn) ?? seats[0] ?? 0;
  const resign = () => session.send({ type: "resign", seat });
  return (
    <Confirm
      title={`Resign for ${colourOf(seat)}?`}
      action="Resign"
      onConfirm={resign}
      onClose={onClose}
    >
      {state.players.length === 2
        ? `${colourOf(1 - seat)} will win the game.`
        : "If others play on, a bot will move these marbles out of their way."}
    </Confirm>
  );
}

function ChangePlayers({ session, state, onClose }: MenuProps): JSX.Element {
  const [changes, setChanges] = useState(new Map<number, Player>());
  const apply = async () => {
    onClose();
    for (const [seat, player] of changes)
      await session.socket.request({ type: "seat", seat, player });
  };
  return (
    <Dialog title="Change players" onClose={onClose}>
      <Form onSubmit={apply}>
        {state.players.map((now, seat) => (
          <PlayerRow
            key={seat}
            seat={seat}
            player={changes.get(seat) ?? playerOf(now)}
            onChange={(player) => setChanges(new Map(changes).set(seat, player))}
          />
        ))}
        <button class="button primary">Apply</button>
      </Form>
    </Dialog>
  );
}

export function Menu(props: MenuProps): JSX.Element {
  const { session, state, onClose } = props;
  const [page, setPage] = useState<"resign" | "players" | "invite">();
  const { share } = useSetup();
  if (page === "resign") return <Resign {...props} />;
  if (page === "players") return <ChangePlayers {...props} />;
  if (page === "invite") {
    return (
      <Dialog key={page} title="Invite others to watch" onClose={onClose}>
        <Invitation room={state.id} share={share} />
      </Dialog>
    );
  }

  const { seats, host } = session.you.value;
  const playing = state.phase === "playing";
  const fen = session.study.view.value?.fen;
  const closing = (action: () => void) => () => {
    onClose();
    action();
  };
  return (
    <Dialog title="This game" onClose={onClose}>
      <RulesSummary state={state} />
      <div class="menu">
        <Button
          icon="save"
          label="Save PGN"
          onClick={closing(() => void savePgn(state.id).catch(complain))}
        />
        {state.assist && fen && (
          <Button icon="edit" label="Edit position" onClick={() => openEditor(fen, state.rules)} />
        )}
        {state.room && <Button icon="link" label="Invite" onClick={() => setPage("invite")} />}
        {!state.room && playing && (
          <Button icon="tune" label="Change players" onClick={() => setPage("players")} />
        )}
        {!state.room && playing && seats.length > 0 && !state.paused && (
          <Button
            icon="pause"
            label="Pause"
            onClick={closing(() => session.send({ type: "pause", paused: true }))}
          />
        )}
        {playing && seats.some((seat) => !state.players[seat]?.out) && (
          <Button icon="flag" label="Resign" onClick={() => setPage("resign")} />
        )}
      </div>
      {fen && <CopyField label="Position (FEN)" text={fen} />}
      <Switch
        label="Show the holes’ names"
        value={showHoleNames.value}
        onChange={(on) => (showHoleNames.value = on)}
      />
      {seats.length > 1 && (
        <Switch
          label="Turn the board to whoever moves"
          value={turnToMover.value}
          onChange={(on) => (turnToMover.value = on)}
        />
      )}
      {state.room && host && playing && <AssistSwitch session={session} state={state} />}
    </Dialog>
  );
}

export function AssistSwitch({ session, state }: Omit<MenuProps, "onClose">): JSX.Element {
  const allow = (assist: boolean) => session.send({ type: "allow", assist });
  return <Switch label="Allow Teach me and analysis" value={state.assist} onChange={allow} />;
}
