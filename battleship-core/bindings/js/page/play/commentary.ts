// What the battle screen says.
import type { Player, SessionState, Shot } from "battleship-core";

import { capitalized, count, ending, nameOf, other } from "../words.js";

export function subject({ opponent, names }: SessionState, player: Player): string {
  return opponent && player === 1 ? "You" : nameOf(names, player);
}

export function boardTitle({ opponent, names, rules }: SessionState, owner: Player): string {
  if (rules.players === 1) return "Hidden fleet";
  if (opponent) return owner === 1 ? "Your fleet" : "Enemy fleet";
  return `${nameOf(names, owner)}'s fleet`;
}

export function headline(state: SessionState): string {
  const { stage, winner, opponent, names } = state;
  const name = nameOf(names, winner ?? state.player ?? 1);
  if (winner) return opponent ? (winner === 1 ? "You win!" : "You lose") : `${name} wins!`;
  if (stage === "hand-over") return `Pass to ${name}`;
  if (stage === "computer-turn") return "Enemy's turn";
  return opponent ? "Your turn" : `${name}'s turn`;
}

export function instruction(state: SessionState): string {
  const { stage, rules, winner, shotsLeft } = state;
  if (winner && state.ending) {
    const reason = ending(state.ending, subject(state, other(winner)), rules.players === 1);
    return state.forfeit ? `${reason} ${capitalized(state.forfeit)}` : reason;
  }
  if (stage === "hand-over") return "Both fleets are covered.";
  if (stage === "computer-turn") return "Taking aim…";
  if (rules.volley) return `Mark ${count(state.volleySize, "cell")}, then fire.`;
  if (rules.players === 1 || rules.turn === "single") return "Pick a cell to fire at.";
  if (shotsLeft === null) return "Fire until you miss.";
  return `${rules.turn.startsWith("streak") ? "Until you miss: " : ""}${count(shotsLeft, "shot")} left.`;
}

export function setting({ preset, opponent, rules }: SessionState): string {
  const game = `${capitalized(preset ?? "custom")} rules`;
  if (!opponent || rules.players === 1) return game;
  const remembered = opponent.gamesRemembered
    ? `, who remembers ${count(opponent.gamesRemembered, "game")} of yours`
    : "";
  return `${game}, against ${capitalized(opponent.name)}${opponent.peeks ? ", who peeks" : remembered}`;
}

/** The shots of `player`'s latest turn, or as many as are worth repeating. */
export function latestShots({ history, rules }: SessionState, player: Player): Shot[] {
  const end = history.findLastIndex((shot) => shot.player === player) + 1;
  const start = history.slice(0, end).findLastIndex((shot) => shot.player !== player) + 1;
  return history.slice(start, end).slice(rules.players === 1 && !rules.volley ? -1 : -5);
}
