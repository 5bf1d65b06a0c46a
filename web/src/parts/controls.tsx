/** Buttons and fields. */

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

import { keepFocus } from "../board/Keypad";
import { Icon, type IconName } from "./Icon";

interface ActionProps {
  icon: IconName;
  label: string;
  onClick: () => unknown;
  /** Whether only the icon is shown. */
  isBare?: boolean;
  isPressed?: boolean;
  /** It stays in the order of Tab, or the focus would be lost when it runs out of use. */
  isSpent?: boolean;
}

export function Action({ icon, label, onClick, isBare = false, isPressed, isSpent = false }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={isBare ? "bare" : "action"}
      title={isBare ? label : undefined}
      aria-label={isBare ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={isSpent}
      onMouseDown={keepFocus}
      onClick={isSpent ? undefined : onClick}
    >
      <Icon name={icon} />
      {!isBare && label}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons, as one bar or as loose chips. */
export function Choice<T>({
  label,
  options,
  value,
  onChange,
  look,
}: ChoiceProps<T> & { look: "bar" | "chips" }): JSX.Element {
  const name = useId();
  return (
    <div class={look} role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option selected={option === value}>{text}</option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  isOn: boolean;
  onChange: (isOn: boolean) => unknown;
  children: ComponentChildren;
}

export function Check({ isOn, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {children}
    </label>
  );
}
