// All the games as one file, where the browser is all that keeps them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetup } from "../routes/hooks";
import { http } from "../routes/http";
import { Button } from "../ui/Button";
import { FileButton, checkSize, saveFile } from "../ui/files";
import { complain, notify } from "../ui/notices";
import { counted, messageOf } from "../words";

export function Backup({ onLoaded }: { onLoaded: () => void }): JSX.Element | null {
  const most = useSetup().limits.backup_bytes;
  const [error, setError] = useState<string>();
  if (most === undefined) return null;
  const save = () => http.backUp().then((file) => saveFile(file, "-all-games.json"), complain);
  const load = async (file: File) => {
    try {
      checkSize(file, most);
      const { added, known } = await http.restore(file);
      notify([`Added ${counted(added, "game")}${known > 0 ? `; ${known} already here` : ""}.`]);
      setError(undefined);
      onLoaded();
    } catch (failure) {
      setError(messageOf(failure));
    }
  };
  return (
    <section class="card stack" aria-label="Backup">
      <p>Only this browser has your games. Save them to keep a copy, or to move them.</p>

      <Button icon="save" label="Save all games" onClick={() => void save()} />
      <FileButton label="Load saved games" onFile={load} />

      <p class="error" role="status">
        {error}
      </p>
    </section>
  );
}
