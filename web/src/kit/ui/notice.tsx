import "./page.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

interface NoticeProps {
  text: string;
  loud?: boolean;
  busy?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Notice({ text, loud = false, busy = false, children }: NoticeProps) {
  return (
    <div class={`notice ${loud ? "loud" : ""} ${busy ? "busy" : ""}`}>
      {(loud || busy) && <Icon name={loud ? "warning" : "rematch"} />}
      <p role={loud ? "alert" : "status"}>{text}</p>
      {children}
    </div>
  );
}
