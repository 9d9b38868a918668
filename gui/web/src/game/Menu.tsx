// Everything that a game needs now and then.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../routes/http";
import type { Player } from "../routes/types";
import { PlayerRow } from "../forms/PlayerRow";
import { RulesSummary } from "../forms/RulesFields";
import { hasPerson, playerOf } from "../forms/players";
import { isDark, showHoleNames, switchTheme, turnToMover } from "../preferences";
import { Invitation } from "../room/Invitation";
import { Players } from "../room/Players";
import { OwnSeatLink } from "../room/SeatLink";
import { openEditor } from "../screens/draft";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Form, Switch } from "../ui/fields";
import { saveFile } from "../ui/files";
import { complain } from "../ui/notices";
import { isRoomy } from "../viewport";
import { Branch } from "./Branch";
import { Expiry } from "./Expiry";
import { ShareDialog } from "./ShareDialog";
import { EndEarly, Resign, resignable } from "./endings";
import type { DialogName, DialogProps, GameProps } from "./session";

async function savePgn(id: string): Promise<void> {
  saveFile(await http.pgn(id), ".pgn");
}

function Share({ session, state, onClose }: DialogProps): JSX.Element {
  const game = state.phase === "over" ? state.id : undefined;
  const fen = session.study.view.value?.fen;
  return <ShareDialog {...{ fen, game, onClose }} rules={state.rules} />;
}

function ChangePlayers({ session, state, onClose }: DialogProps): JSX.Element {
  const [changes, setChanges] = useState(new Map<number, Player>());
  const apply = async () => {
    onClose();
    for (const [seat, player] of changes)
      await session.socket.request({ type: "seat", seat, player });
  };
  return (
    <Dialog title="Players" onClose={onClose}>
      <Form onSubmit={apply}>
        {state.players.map((now, seat) => (
          <PlayerRow
            key={seat}
            seat={seat}
            player={changes.get(seat) ?? playerOf(now, seat)}
            onChange={(player) => setChanges(new Map(changes).set(seat, player))}
          />
        ))}
        <button class="button primary">Apply</button>
      </Form>
    </Dialog>
  );
}

function Invite({ state, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog
      title={state.phase === "lobby" ? "Invite friends" : "Invite others to watch"}
      onClose={onClose}
    >
      <Invitation room={state.id} />
    </Dialog>
  );
}

function Menu({ session, state, onClose }: DialogProps): JSX.Element {
  const { seats, host } = session.you.value;
  const playing = state.phase === "playing";
  const fen = session.study.view.value?.fen;
  const open = (name: DialogName) => () => (session.dialog.value = name);
  const closing = (action: () => void) => () => {
    onClose();
    action();
  };
  return (
    <Dialog title="This game" onClose={onClose}>
      <div class="menu">
        {(state.room || playing) && (
          <Button icon="people" label="Players" onClick={open("players")} />
        )}
        {state.room && <Button icon="link" label="Invite" onClick={open("invite")} />}
        {!state.room && playing && seats.length > 0 && !state.paused && (
          <Button
            icon="pause"
            label="Pause"
            onClick={closing(() => session.send({ type: "pause", paused: true }))}
          />
        )}
        {playing && resignable({ session, state }).length > 0 && (
          <Button icon="flag" label="Resign" onClick={open("resign")} />
        )}
        {playing && (seats.length > 0 || (host && !hasPerson(state))) && (
          <Button icon="stop" label="End early" onClick={open("end")} />
        )}
        <Button
          icon="save"
          label="Save to a file"
          onClick={closing(() => void savePgn(state.id).catch(complain))}
        />
        {!(state.room && playing) && (
          <Button icon="link" label="Share a link" onClick={open("share")} />
        )}
        {state.assist && fen && (
          <Button
            icon="edit"
            label="Set up from here"
            onClick={() => {
              session.noteAdvice();
              openEditor(fen, state.rules);
            }}
          />
        )}
        {state.room && seats.length > 0 && (
          <Button icon="phone" label="Move to another device" onClick={open("seat link")} />
        )}
      </div>
      <RulesSummary state={state} />
      {!isRoomy.value && <Expiry phase={state.phase} expires={state.expires} />}
      {fen && <CopyField label="Position (FEN)" text={fen} />}
      <Switch
        label="Show the holes’ names"
        value={showHoleNames.value}
        onChange={(on) => (showHoleNames.value = on)}
      />
      {seats.length > 1 && (
        <Switch
          label="Rotate to whoever’s turn it is"
          value={turnToMover.value}
          onChange={(on) => (turnToMover.value = on)}
        />
      )}
      {!isRoomy.value && <Switch label="Dark theme" value={isDark.value} onChange={switchTheme} />}
      {state.room && host && playing && <AssistSwitch session={session} state={state} />}
    </Dialog>
  );
}

export function AssistSwitch({ session, state }: GameProps): JSX.Element {
  const allow = (assist: boolean) => session.send({ type: "allow", assist });
  return <Switch label="Allow Teach me and analysis" value={state.assist} onChange={allow} />;
}

/** Whichever of the game's dialogs is open. */
export function Dialogs({ session, state }: GameProps): JSX.Element | null {
  const name = session.dialog.value;
  if (name === undefined) return null;
  const Shown = {
    menu: Menu,
    players: state.room ? Players : ChangePlayers,
    invite: Invite,
    "seat link": OwnSeatLink,
    resign: Resign,
    end: EndEarly,
    branch: Branch,
    share: Share,
  }[name];
  return (
    <Shown session={session} state={state} onClose={() => (session.dialog.value = undefined)} />
  );
}
