import type { ComponentChildren } from "preact";
import { say } from "../say";
import { Button } from "./button";
import { Sheet } from "./sheet";

interface QuestionProps {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** In place of the usual label of the way out. */
  no?: string;
  onYes(): void;
  /** Follows either answer. */
  onClose(): void;
  /** Any further answers. */
  children?: ComponentChildren;
}

/** Asks before something is lost. */
export function Question({ title, text, yes, no, onYes, onClose, children }: QuestionProps) {
  const agree = () => {
    onYes();
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{no ?? say("app.question.no")}</Button>
      <Button look="danger" onClick={agree}>
        {yes}
      </Button>
      {children}
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Sheet>
  );
}
