import "./speak-button.css";
import { useState } from "preact/hooks";
import { readScreen } from "../reading-aloud";
import { say } from "../say";
import { localVoice, setReadingAloud, unsaid } from "../speech";
import { IconButton } from "./button";
import { Dialog } from "./dialog";

/** Reads the screen, as often as it is tapped, and what follows too. A tap as it talks stops it. */
export function SpeakButton() {
  const [isVoiceless, setVoiceless] = useState(false);
  const isTalking = unsaid.value.length > 0;
  function tap() {
    if (!localVoice()) return setVoiceless(true);
    setReadingAloud(!isTalking);
    if (!isTalking) readScreen();
  }
  return (
    <>
      <IconButton
        icon="speaker"
        label={say(isTalking ? "app.speech.stop" : "app.speech.read")}
        data-speak={isTalking ? "talking" : "silent"}
        onClick={tap}
      />
      {isVoiceless && (
        <Dialog title={say("app.speech.read")} onClose={() => setVoiceless(false)}>
          <p>{say("app.speech.no_voice")}</p>
        </Dialog>
      )}
    </>
  );
}
