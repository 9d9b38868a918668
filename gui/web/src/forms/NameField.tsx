import type { JSX } from "preact";
import { useSetup } from "../routes/hooks";
import { playerName } from "../preferences";
import { Field } from "../ui/fields";

export function NameField(): JSX.Element {
  const { limits } = useSetup();
  return (
    <Field label="Your name">
      {(ids) => (
        <input
          {...ids}
          required
          autocomplete="nickname"
          maxLength={limits.name_length}
          value={playerName.value}
          onInput={(event) => (playerName.value = event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
