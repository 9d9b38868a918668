// A room's link, to copy or to scan.
import { generate } from "lean-qr";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { CopyField } from "../ui/CopyField";

const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const { side, path } = useMemo(() => {
    const code = generate(text);
    let squares = "";
    for (let y = 0; y < code.size; y++) {
      for (let x = 0; x < code.size; x++) {
        if (code.get(x, y)) squares += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
      }
    }
    return { side: code.size + 2 * QUIET_ZONE, path: squares };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

/** A link's QR code, and whether other devices can reach it. */
export function Scannable({ link, advice }: { link: string; advice: string }): JSX.Element {
  const { share } = useSetup();
  return (
    <>
      <div class="invitation">
        <QrCode text={link} />
        {share?.open ? (
          <p class="muted">{advice}</p>
        ) : (
          <p>
            <b>For now the link works only on this computer.</b> To open it to your home network,
            stop Starhop and start it as below. The room will still be here.
          </p>
        )}
      </div>
      {!share?.open && share?.command && <code class="command">{share.command}</code>}
    </>
  );
}

export function Invitation({ room }: { room: string }): JSX.Element {
  const link = `${useSetup().share?.base ?? ""}/room/${room}`;
  return (
    <div class="stack">
      <CopyField label="Link to this room" text={link} />
      <Scannable
        link={link}
        advice="Send the link, or let a friend point a phone’s camera at the code."
      />
    </div>
  );
}
