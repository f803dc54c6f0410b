// Files in and out.
import { useEffect, useRef, useState } from "preact/hooks";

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
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) latest.current(file);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, handle);
    return () => {
      for (const type of types) removeEventListener(type, handle);
    };
  }, []);
  return hovering;
}

function wideEncoding([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return null;
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a BOM, and makes every line end in LF. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(wideEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(wideEncoding(bytes) ?? "windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}

export async function readText(file: Blob): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Leaves only letters, digits and hyphens, so that a player's name can go into a file's. */
export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["parlour"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

/** With no name, the server's is used. */
export function downloadFrom(href: string, name = ""): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function download(title: string, extension: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  downloadFrom(href, fileName(title, extension));
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
