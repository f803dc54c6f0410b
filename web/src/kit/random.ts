import { bytesToHex } from "@noble/hashes/utils";

export const randomHex = (bytes: number): string =>
  bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
