// Says so, on every page, when the browser does not keep what it is given.
import { useEffect, useState } from "preact/hooks";
import { say } from "../kit/say";
import { hasUnsaved, metUnreadable } from "../kit/storage";
import { IconButton } from "../kit/ui/button";
import { Notice } from "../kit/ui/notice";

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
}

function Warning({ text, loud }: { text: string; loud: boolean }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <aside class="storage-warning">
      <Notice text={text} loud={loud}>
        <IconButton icon="close" label={say("app.storage.close")} onClick={() => setClosed(true)} />
      </Notice>
    </aside>
  );
}

export function StorageWarning() {
  const unsaved = hasUnsaved.value;
  useEffect(() => {
    if (!unsaved) return;
    addEventListener("beforeunload", askBeforeLeaving);
    return () => removeEventListener("beforeunload", askBeforeLeaving);
  }, [unsaved]);
  if (unsaved) return <Warning key="unsaved" text={say("app.storage.unsaved")} loud />;
  return metUnreadable.value ? <Warning text={say("app.storage.unreadable")} loud={false} /> : null;
}
