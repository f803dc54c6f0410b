// Files in and out.
import { useState } from "preact/hooks";
import { fetchText, type Reply, service } from "./api";
import { useListener } from "./hooks";
import { say } from "./say";

export function pickFile(accept: string): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

/** Takes a file dropped anywhere on the page, and tells whether one is being held over it. */
export function useFileDrop(take: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const handle = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) take(file);
  };
  useListener("dragover", handle);
  useListener("dragleave", handle);
  useListener("drop", handle);
  return hovering;
}

/** Null if the file has been changed or removed since it was chosen. */
export function base64Of(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** Gives a game's service the `bytes` of a file, which is never decoded here. */
export async function sendFile<T>(
  game: string,
  name: string,
  file: Blob,
  rest: object = {},
  signal?: AbortSignal,
): Promise<Reply<T>> {
  const bytes = await base64Of(file);
  if (bytes !== null) return service(game, name, { bytes, ...rest }, signal);
  return { ok: false, error: { code: "unreadable", message: say("app.file_unreadable") } };
}

/** Leaves only letters, digits and hyphens, so that a player's name can go into a file's. */
export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["parlour"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(title: string, extension: string, text: string): void {
  save(fileName(title, extension), text);
}

/** Saves what a route answers, under the name that the host gives it. Tells why, if it cannot. */
export async function downloadFrom(...request: Parameters<typeof fetchText>) {
  const reply = await fetchText(...request);
  if (!reply.ok) return reply.error;
  save(reply.fileName ?? "parlour.json", reply.text);
  return null;
}

/** Copies without the clipboard API, which a page on plain HTTP lacks. */
export function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.activeElement ?? document.body);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return copied;
}
