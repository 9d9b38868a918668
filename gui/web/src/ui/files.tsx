import type { JSX } from "preact";
import { Icon } from "./Button";

/** `ending` follows "starhop-" and the date in the file's name. */
export function saveFile(file: Blob, ending: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `starhop-${new Date().toISOString().slice(0, 10)}${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function checkSize({ size }: Blob, most: number): void {
  if (size <= most) return;
  const kib = (bytes: number) => `${Math.ceil(bytes / 1024)} KiB`;
  throw new Error(`That is ${kib(size)}, and the most that can be loaded is ${kib(most)}`);
}

interface FileButtonProps {
  readonly label: string;
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: FileButtonProps): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Emptied, it reports the same file again once that is mended.
    if (file) void onFile(file).then(() => (input.value = ""));
  };
  return (
    <label class="button file">
      <Icon name="open" /> {label}
      <input type="file" onChange={onChange} />
    </label>
  );
}
