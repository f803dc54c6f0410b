import "../say";
import findings from "../../../../words/en/chess-insights.json";
import screens from "../../../../words/en/chess-insights-screen.json";
import { catalogue } from "../../kit/words";

export const say = catalogue({ ...findings, ...screens });

const language = "en-GB";
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
const months = new Intl.DateTimeFormat(language, {
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});
const percents = new Intl.NumberFormat(language, { style: "percent" });

/** Of `2025-03-09`. */
export const dayText = (date: string): string =>
  days.format(new Date(date)).replaceAll(" ", "\u00a0");
/** Of `2025-03`. */
export const monthText = (month: string): string => months.format(new Date(month));
export const percentText = (share: number): string => percents.format(share);
export const numberText = new Intl.NumberFormat(language).format;
