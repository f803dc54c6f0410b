import "./controls.css";
import type { ComponentChildren, JSX } from "preact";
import { edition } from "../edition";
import { navigate } from "../navigation";
import { Icon, type IconName } from "./icon";

type Plain = Omit<JSX.IntrinsicElements["button"], "icon" | "class">;

interface ButtonProps extends Plain {
  look?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName | undefined;
  class?: string;
}

export function Button({ look = "plain", icon, children, class: more = "", ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look} ${more}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** `label` is for screen readers and the tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button look="quiet" class="icon-only" aria-label={label} title={label} {...rest} />;
}

/** A link within Parlour, followed without loading the page again. */
export function Link({
  icon,
  children,
  ...props
}: {
  href: string;
  icon?: IconName;
  class?: string;
  "aria-label"?: string;
  "aria-current"?: "page" | false;
  onClick?(): void;
  children?: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    props.onClick?.();
    if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return (
    <a {...props} href={edition.hrefOf(props.href)} onClick={follow}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
