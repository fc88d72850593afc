// What the battle screen says.
import type { Player, Rules, Shot } from "battleship-core";

import { capitalized, count, nameOf, sentence } from "../words.js";
import type { MatchState } from "./match.js";

export function subject({ you, names }: MatchState, player: Player): string {
  return player === you ? "You" : nameOf(names, player);
}

export function boardTitle({ you, opponent, names, rules }: MatchState, owner: Player): string {
  if (rules.players === 1) return "Hidden fleet";
  if (owner === you) return "Your fleet";
  return opponent && you ? "Enemy fleet" : `${nameOf(names, owner)}'s fleet`;
}

export function headline(state: MatchState): string {
  const { stage, winner, turn, you, names } = state;
  const name = nameOf(names, winner ?? turn ?? state.player ?? 1);
  if (winner) return you ? (winner === you ? "You win!" : "You lose") : `${name} wins!`;
  if (stage === "hand-over") return `Pass to ${name}`;
  if (stage === "computer-turn") return "Enemy's turn";
  return you && turn === you ? "Your turn" : `${name}'s turn`;
}

export function instruction(state: MatchState): string {
  const { stage, rules, verdict, forfeit, shotsLeft } = state;
  if (verdict) return forfeit ? `${verdict} ${sentence(forfeit)}` : verdict;
  if (stage === "hand-over") return "Both fleets are covered.";
  if (stage === "waiting") return state.waiting ?? "";
  if (stage === "computer-turn") return "Taking aim…";
  if (rules.volley) return `Mark ${count(state.volleySize, "cell")}, then fire.`;
  if (rules.players === 1 || rules.turn === "single") return "Pick a cell to fire at.";
  if (shotsLeft === null) return "Fire until you miss.";
  return `${rules.turn.startsWith("streak") ? "Until you miss: " : ""}${count(shotsLeft, "shot")} left.`;
}

export function setting({ preset, opponent, rules }: MatchState): string {
  const game = `${capitalized(preset ?? "custom")} rules`;
  if (!opponent || rules.players === 1) return game;
  const remembered = opponent.gamesRemembered
    ? `, who remembers ${count(opponent.gamesRemembered, "game")} of yours`
    : "";
  return `${game}, against ${capitalized(opponent.name)}${opponent.peeks ? ", who peeks" : remembered}`;
}

export function keysInWords({ rules, hasHints, isWatching }: MatchState): string {
  if (isWatching) return "";
  const firing = rules.volley ? "Enter marks, F fires" : "Enter fires";
  return `Keys: arrows aim, ${firing}${hasHints ? ", H hints" : ""}.`;
}

/** The shots of `player`'s latest turn. A solo game is one long turn, so it has its latest call. */
export function latestShots({ history, rules }: MatchState, player: Player): Shot[] {
  if (rules.players === 1) {
    const size = rules.volley ? soloVolleySize(rules) : 1;
    return history.slice(-(history.length % size || size));
  }
  const end = history.findLastIndex((shot) => shot.player === player) + 1;
  const start = history.slice(0, end).findLastIndex((shot) => shot.player !== player) + 1;
  return history.slice(start, end);
}

function soloVolleySize({ turn, fleet }: Rules): number {
  return turn === "salvo" ? fleet.length : Number(turn.split(":")[1] ?? 1);
}
