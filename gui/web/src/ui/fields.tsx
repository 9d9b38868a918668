// Form controls.
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { complain } from "./notices";

interface FieldProps {
  readonly label: string;
  readonly help?: string;
  readonly children: (ids: { id: string; "aria-describedby"?: string }) => JSX.Element;
}

export function Field({ label, help, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface Control<T> {
  readonly label: string;
  readonly help?: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Switch({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="switch">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
    </label>
  );
}

interface SelectProps extends Control<string> {
  readonly values: readonly string[];
  readonly nameOf?: (value: string) => string;
}

export function Select({ value, values, nameOf, onChange, ...field }: SelectProps): JSX.Element {
  return (
    <Field {...field}>
      {(ids) => (
        <select {...ids} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
          {values.map((each) => (
            <option key={each} value={each}>
              {nameOf?.(each) ?? each}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface NumberProps extends Control<number | undefined> {
  readonly min?: number;
  readonly max?: number;
  readonly fractions?: boolean;
  readonly placeholder?: string;
}

/** An empty field is undefined. */
export function NumberField({ label, help, value, onChange, ...input }: NumberProps): JSX.Element {
  // Keeping the text as typed lets "0." become "0.5".
  const [typed, setTyped] = useState<string>();
  const onInput = ({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) => {
    setTyped(text);
    onChange(text === "" ? undefined : Number(text));
  };
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <input
          {...ids}
          type="number"
          min={input.min}
          max={input.max}
          step={input.fractions ? "any" : 1}
          placeholder={input.placeholder}
          value={typed ?? value ?? ""}
          onInput={onInput}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

interface SegmentsProps<T> extends Control<T> {
  readonly values: readonly T[];
  readonly show?: (value: T) => ComponentChildren;
  readonly hideLabel?: boolean;
}

/** Radio buttons in one strip. */
export function Segments<T extends string | number>(props: SegmentsProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="segments-field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={props.hideLabel ? "unseen" : "label"}>
        {props.label}
      </span>
      <div class="segments">
        {props.values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{props.show?.(value) ?? value}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface FormProps {
  readonly class?: string;
  /** Its failure is shown, and it never runs twice at once. */
  readonly onSubmit: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

export function Form({ class: name = "stack", onSubmit, children }: FormProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    onSubmit()
      .catch(complain)
      .finally(() => setBusy(false));
  };
  // The browser cannot point at a bad value that is folded away.
  const unfold = ({ target }: Event) =>
    (target as Element).closest("details")?.setAttribute("open", "");
  return (
    <form class={name} aria-busy={busy} onSubmit={submit} onInvalidCapture={unfold}>
      {children}
    </form>
  );
}
