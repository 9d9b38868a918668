import type { ReadFile } from "./messages.js";

export const download: ReadFile = async (address) => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};
