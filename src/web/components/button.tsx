import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly children: ComponentChildren;
  /** One "primary" to a view. A link takes the same look from `class="button primary"`. */
  readonly kind?: "primary" | "quiet" | "danger" | undefined;
  readonly icon?: IconName;
  readonly type?: "button" | "submit";
  readonly disabled?: boolean;
  /** For a button that stays down. */
  readonly pressed?: boolean;
  /** A fuller name for screen readers, which must contain the visible words. */
  readonly label?: string;
  readonly onClick?: () => unknown;
}

export function Button(props: ButtonProps): VNode {
  return (
    <button
      type={props.type ?? "button"}
      class={`button ${props.kind ?? ""}`}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      aria-label={props.label}
      onClick={props.onClick}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

interface IconButtonProps extends Pick<ButtonProps, "disabled" | "onClick"> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button quiet square"
      title={label}
      aria-label={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
