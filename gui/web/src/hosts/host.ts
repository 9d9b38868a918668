// What the page needs of whatever serves it. The build takes server.ts or site.ts as "#host".

/** A game's WebSocket, or what stands for it. */
export interface Line {
  readonly isOpen: boolean;
  send(text: string): void;
  /** Nothing more is heard from it. */
  close(): void;
}

export interface LineListener {
  onOpen(): void;
  onMessage(text: string): void;
  onClose(code: number): void;
}

export interface Host {
  /** `route` is what follows /api/ in docs/routes.md. */
  fetch(route: string, request: RouteRequest): Promise<Response>;
  connect(game: string, listener: LineListener): Line;
  /** Whether a hidden page should hang up, which stops its clocks and bots. */
  readonly restsWhenHidden: boolean;

  /** The screen that the address names, such as "/learn". */
  currentPath(): string;
  hrefOf(path: string): string;
  readonly icon: string;
}

export interface RouteRequest {
  method: string;
  headers: Record<string, string>;
  body?: string | Blob;
}

export const UNREACHABLE = "The server cannot be reached.";
