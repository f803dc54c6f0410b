import { Link } from "../../kit/ui/button";
import { games } from "../../registry";
import { say } from "./say";

/** To what a person's games come to, for each game that adds them up. */
export function InsightLinks({ person }: { person: string }) {
  return (
    <div class="row">
      {games.map(
        ({ id, name, insightsAt }) =>
          insightsAt && (
            <Link key={id} class="button" icon="sparkle" href={insightsAt(person)}>
              {say("app.shelf.insights", { game: name })}
            </Link>
          ),
      )}
    </div>
  );
}
