export { analyze, parseView, PositionError } from "./analysis.js";
export { Bot } from "./bot.js";
export { Game, type GameRecord, parseRecord } from "./game.js";
export { Profile } from "./profile.js";
export * from "./review.js";
export * from "./session.js";
export type * from "./types.js";
export * from "./vocabulary.js";
