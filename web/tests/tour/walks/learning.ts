// Lessons, a review and the analysis board, each with the most to say.
import { tap } from "../../chess-helpers";
import { phone } from "../../harness";
import { handsOn, type Journey } from "../hands";

const lessons: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press, follow } = handsOn(page, inspector);
  const said = [".lesson-ask", ".lesson-remark", ".lesson-board > .board-frame"];
  await page.goto("/learn/chess");
  await page.locator(".path").waitFor();
  await look("lessons", [".course-next .button", ".course-games .button"]);
  await follow("The rook");
  await page.locator('.lesson[data-phase="open"]').waitFor();
  await tap(page, "c2", "c7");
  await page.locator(".lesson-onwards").waitFor();
  await look("lesson-right", [...said, ".lesson-onwards"]);

  await page.goto("/learn/snakes/finish");
  await page.locator("[data-choice=stay]").click();
  await press("Next");
  await page.locator('.face-picker [aria-label="1"]').click();
  await page.locator(".lesson-remark").waitFor();
  await look("lesson-wrong", [...said, ".lesson-panel button"]);
  await page.locator('.face-picker [aria-label="3"]').click();
  await press("Next");
  await page.locator(".lesson-prize").waitFor();
  await look("lesson-done", [".lesson-prize", ".lesson-ask", ".lesson-panel .primary"]);
};

const comment = "Échec à Zoë, hélas déjà. ".repeat(6);
const game = `1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? {${comment}} (3... g6) 4. Qxf7# 1-0`;

const lookingBack: Journey = async (parlour, inspector) => {
  const page = await parlour.device(phone);
  const { look, press } = handsOn(page, inspector);
  const parts = [".board-frame", ".stepper button"];
  await page.goto("/chess/review");
  await press("Open a PGN");
  await page.getByRole("textbox").fill(game);
  await press("Open the text");
  await page.locator(".chess-moment .primary").click();
  await look("chess-blunder", [...parts, ".chess-judged [aria-current]", ".chess-moment"]);
  await page.goto("/chess/analysis");
  await page.locator(".chess-open").click();
  await page.getByRole("textbox").fill(game);
  await press("Open the text");
  await page.locator('.chess-tree > [data-grade="blunder"]').click();
  await page.reload();
  await page.locator(".chess-graded").waitFor();
  await look("chess-comment", [...parts, ".chess-tree [aria-current]", ".chess-tools button"]);
};

export const learningWalks = {
  "lessons, from the path to the stars": lessons,
  "a blunder, in a review and on the analysis board": lookingBack,
};
