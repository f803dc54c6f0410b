import "./views.css";
import type { ComponentChildren } from "preact";

/** Links to the views of one page, side by side. The present one has `aria-current`. */
export function Views({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <nav class="views" aria-label={label}>
      {children}
    </nav>
  );
}
