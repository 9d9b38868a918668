import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Field } from "./fields";
import { announce } from "./notices";

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- The only way without TLS.
    return document.execCommand("copy");
  }
}

export function CopyField({
  text,
  ...field
}: {
  label: string;
  help?: string;
  text: string;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const onClick = async () => {
    if (!input.current || !(await copy(input.current))) return;
    setCopied(text);
    announce("Copied.");
  };
  return (
    <Field {...field}>
      {(ids) => (
        <div class="joined">
          <input
            {...ids}
            ref={input}
            readOnly
            value={text}
            onFocus={(e) => e.currentTarget.select()}
          />
          <Button
            icon="copy"
            label={copied === text ? "Copied" : "Copy"}
            onClick={() => void onClick()}
          />
        </div>
      )}
    </Field>
  );
}
