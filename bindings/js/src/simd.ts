// A function that returns i8x16.splat(0).
const PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

export function hasSimd(): boolean {
  const code = Uint8Array.from(atob(PROBE), (letter) => letter.charCodeAt(0));
  return typeof WebAssembly === "object" && WebAssembly.validate(code);
}
