// Pages for when there is nothing to show.
import type { ComponentChildren } from "preact";
import { say } from "../say";
import { Link } from "./button";
import { Die } from "./die";
import { Loading, Page } from "./page";

export function Waiting() {
  return (
    <Page title={say("app.name")} class="prose stack message-page">
      <Loading />
    </Page>
  );
}

export function MessagePage(props: { title: string; text: string; children?: ComponentChildren }) {
  return (
    <Page title={say("app.name")} class="prose stack message-page">
      <Die face={0} />
      <h2>{props.title}</h2>
      <p>{props.text}</p>
      {props.children ?? (
        <Link class="button primary" href="/">
          {say("app.to_games")}
        </Link>
      )}
    </Page>
  );
}

export const NoPage = () => (
  <MessagePage title={say("app.no_page")} text={say("app.no_page_about")} />
);
