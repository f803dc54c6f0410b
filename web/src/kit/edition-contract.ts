// All that differs between a page from a server and the pocket edition.

export interface HostRequest {
  method: string;
  token: string | undefined;
  body: Blob | string | null;
  signal: AbortSignal | null;
}

export interface SocketListener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

export interface HostSocket {
  /** Dropped unless the socket is open. */
  send(text: string): void;
  /** The listener hears no more. */
  close(): void;
}

export interface Edition {
  isPocket: boolean;
  /** `path` follows /api/v1/. As `fetch` does, it rejects if no answer comes. */
  request(path: string, request: HostRequest): Promise<Response>;
  connect(path: string, listener: SocketListener): HostSocket;
  /** The browser's address for one of the client's own paths, such as `/games?page=2`. */
  hrefOf(path: string): string;
  /** The client's own path, with its query and fragment, that the browser is at. */
  currentPath(): string;
}
