import { doesNotRead } from "../child";
import { say } from "../say";
import { Switch } from "./options";

export function ReadingSwitch({ person }: { person: string }) {
  return (
    <Switch
      label={say("app.speech.child")}
      about={say("app.speech.child_about")}
      value={doesNotRead.of(person)}
      onChange={(value) => doesNotRead.setFor(person, value)}
    />
  );
}
