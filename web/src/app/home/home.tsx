import "./home.css";
import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { GameCard } from "../../kit/contract";
import { openSetup, setupRequest } from "../../kit/navigation";
import { say } from "../../kit/say";
import { IconButton, Link } from "../../kit/ui/button";
import { useTitle } from "../../kit/ui/page";
import { games } from "../../registry";
import { CodeForm } from "../lobby/join";
import { SettingsSheet } from "../settings-sheet";
import { InProgress } from "./in-progress";

function GameButton({ card }: { card: GameCard }) {
  const chosen = useComputed(() => setupRequest.value?.game === card.id);
  return (
    <button
      type="button"
      class="game-card card"
      data-game={card.id}
      data-chosen={chosen}
      onPointerEnter={() => card.load().catch(() => {})}
      onClick={() => openSetup({ game: card.id })}
    >
      <span class="board-frame" aria-hidden="true">
        <card.Thumbnail />
      </span>
      <span class="game-words">
        <span class="game-name">{card.name}</span>
        <small>{card.blurb}</small>
      </span>
    </button>
  );
}

function MainLinks() {
  const pages = games.flatMap(({ pages = [] }) => pages);
  const count = pages.reduce((sum, { due }) => sum + (due?.() ?? 0), 0);
  return (
    <div class="home-doors">
      <Link class="button" href="/learn" icon="book">
        {say("app.learn")}
        {count > 0 && <b>{say("app.learn_due", { count })}</b>}
      </Link>
      <Link class="button" href="/games" icon="history">
        {say("app.games")}
      </Link>
    </div>
  );
}

export function Home() {
  const [adjusting, setAdjusting] = useState(false);
  useTitle(null);
  return (
    <div class="home">
      <header>
        <h1>{say("app.name")}</h1>
        <p>{say("app.motto")}</p>
        <IconButton
          icon="settings"
          label={say("app.settings")}
          onClick={() => setAdjusting(true)}
        />
      </header>
      <main>
        <div class="game-cards">
          {games.map((card) => (
            <GameButton key={card.id} card={card} />
          ))}
        </div>
        <MainLinks />
        <InProgress />
        <CodeForm />
      </main>
      <footer>
        {games.flatMap(({ id, pages = [] }) =>
          pages
            .filter(({ learn }) => !learn)
            .map(({ path, title, icon }) => (
              <Link key={title} class="button quiet" href={`/${id}/${path}`} icon={icon}>
                {title}
              </Link>
            )),
        )}
        <Link class="button quiet" href="/about" icon="info">
          {say("app.about")}
        </Link>
      </footer>
      {adjusting && <SettingsSheet onClose={() => setAdjusting(false)} />}
    </div>
  );
}
