import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { http } from "../routes/http";
import type { Rules } from "../routes/types";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../words";
import { linkTo, pgnOfPosition } from "./sharing";

function Link(props: { label: string; help: string; pgn: () => Promise<Blob> }): JSX.Element {
  const base = useSetup().share?.base;
  const [{ label, help, pgn }] = useState(props);
  const [made, setMade] = useState<{ link?: string; error?: string }>({});
  useEffect(() => {
    pgn()
      .then((text) => linkTo(text, base))
      .then(
        (link) => setMade({ link }),
        (error) => setMade({ error: messageOf(error) }),
      );
  }, [pgn, base]);
  if (made.link === undefined) return <p class="error">{made.error}</p>;
  return <CopyField label={label} help={help} text={made.link} />;
}

interface ShareProps {
  readonly fen: string | undefined;
  readonly rules: Rules;
  /** The id of a finished game. */
  readonly game?: string;
  readonly onClose: () => void;
}

export function ShareDialog({ fen, rules, game, onClose }: ShareProps): JSX.Element {
  return (
    <Dialog title="Share a link" onClose={onClose}>
      {game !== undefined && (
        <Link
          label="The whole game"
          help="The link holds every move, and the players’ names."
          pgn={() => http.pgn(game)}
        />
      )}
      {fen !== undefined && (
        <Link
          label="This position"
          help="Whoever opens it gets a copy to play on."
          pgn={() => Promise.resolve(pgnOfPosition(fen, rules))}
        />
      )}
    </Dialog>
  );
}
