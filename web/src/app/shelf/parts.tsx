// What the list and the scoreboard share.
import type { ComponentChildren } from "preact";
import { Button } from "../../kit/ui/button";
import { Die } from "../../kit/ui/die";
import { askAgain } from "./asking";
import { say } from "./say";

export function EmptyState(props: { title: string; text: string; children?: ComponentChildren }) {
  return (
    <div class="shelf-bare stack message-page">
      <Die face={0} />
      <h2>{props.title}</h2>
      <p role="status">{props.text}</p>
      <div class="row">{props.children}</div>
    </div>
  );
}

export function Failed({ message }: { message: string }) {
  return (
    <EmptyState title={say("app.broken")} text={message}>
      <Button look="primary" onClick={askAgain}>
        {say("app.reload")}
      </Button>
    </EmptyState>
  );
}
