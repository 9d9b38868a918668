// What build-site.js supplies.

/** The loader that Emscripten writes beside session.wasm. */
declare module "session-loader" {
  export default function instantiate(settings: { wasmBinary: Uint8Array }): Promise<{
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _starhop_site(event: number, body: number, size: number): number;
  }>;
}

/** The least time that a bot takes over a move, in milliseconds. */
declare const BOT_DELAY: number;
