// What the package exports on every system, beside `load`.
export type { Bot } from "./bot.js";
export type { Engine } from "./engine.js";
export type { Game } from "./game.js";
export type { LoadOptions, Starhop } from "./load.js";
export * from "./types.js";
