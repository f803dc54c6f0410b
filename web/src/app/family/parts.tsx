// What the family's pages share.
import type { ComponentChildren } from "preact";
import { Face } from "../../kit/ui/face";
import { Icon, type IconName } from "../../kit/ui/icon";

export function Badge({ icon }: { icon: IconName }) {
  return (
    <span class="family-badge">
      <Icon name={icon} />
    </span>
  );
}

/** A thing to do, with a line that explains it. */
export function Chore(props: { icon: IconName; title: string; about: string; onClick(): void }) {
  return (
    <li>
      <button type="button" class="family-line" onClick={props.onClick}>
        <Badge icon={props.icon} />
        <span>
          <b>{props.title}</b>
          <small>{props.about}</small>
        </span>
        <Icon name="forward" />
      </button>
    </li>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card family-group">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Huddle({ faces }: { faces: readonly string[] }) {
  return (
    <span class="family-huddle">
      {faces.map((face, at) => (
        <Face key={at} face={face} />
      ))}
    </span>
  );
}
