import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";

/** On a server for one machine, a visitor is most likely the owner, come by a plain address. */
export function VisitorNote(): JSX.Element | null {
  const { owner, share } = useSetup();
  if (owner || share?.open) return null;
  return (
    <p class="card visitor-note">
      <b>You are a visitor here,</b> and see only the games made in this browser. If you started
      Starhop, open the link that it printed to get all of yours.
    </p>
  );
}
