// Requests that carry this device's key.
import { call, type Reply } from "../api";
import { stored } from "../storage";

type Options = Omit<NonNullable<Parameters<typeof call>[1]>, "token">;

const device = stored<{ household: string; key: string } | null>("device", 1, null);

/** `path` follows /api/v1/. */
export function callWithKey<T>(path: string, options: Options = {}): Promise<Reply<T>> {
  return call(path, { ...options, token: device.peek()?.key });
}

/** `path` follows /api/v1/households/ID/. */
export function callHousehold<T>(path: string, options: Options = {}): Promise<Reply<T>> {
  return callWithKey(`households/${device.peek()?.household}/${path}`, options);
}
