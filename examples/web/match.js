// Taking turns, which is the same in both games.
import { find, make, onButton, say } from "./dom.js";

/** @typedef {bigint[]} Position */
/** @typedef {{words: string, after: Position}} Move */
/**
 * @typedef {object} Game
 * @property {() => Position} random A position to start from, won or not.
 * @property {(position: Position) => boolean} firstWins
 * @property {(position: Position) => Move | null} bestMove Null once the game is over.
 * @property {(position: Position) => Move | string} chosenMove The visitor's, or why it is illegal.
 * @property {(position: Position, suggestion?: Move) => void} show
 * @property {string} prompt
 */

/** Long enough to see what a move left before the reply comes. */
const REPLY_DELAY_MS = 700;

/**
 * Runs `game` in `section`, and returns a function that starts it again.
 * @param {Element} section
 * @param {Game} game
 */
export function match(section, game) {
  /** @type {Move[]} The start, and then the visitor's moves and the replies in turn. */
  let history = [];
  let timer = 0;
  const position = () => history[history.length - 1].after;
  const visitorsTurn = () => history.length % 2 === 1;
  const canMove = () => visitorsTurn() && game.bestMove(position()) !== null;

  function update() {
    clearTimeout(timer);
    game.show(position());
    const lines = history.slice(1).map(({ words, after }, index) => {
      return `${index % 2 ? "I" : "You"} ${words}, leaving ${after.join(" ")}.`;
    });
    find(section, ".log", HTMLElement).replaceChildren(
      ...lines.map((line) => make("li", {}, line)),
    );
    const best = game.bestMove(position());
    if (!best && game.firstWins(position()) === visitorsTurn()) {
      say(section, "You win!", "good");
    } else if (!best) {
      say(section, "I win. Undo and ask for hints to find where it slipped.", "bad");
    } else if (visitorsTurn()) {
      say(section, lines.length ? `${lines[lines.length - 1]} Your move.` : game.prompt);
    } else {
      say(section, "My move…");
      timer = setTimeout(() => play(best), REPLY_DELAY_MS);
    }
  }

  /** @param {Move} move */
  function play(move) {
    history.push(move);
    update();
  }

  /** @param {Position} [start] By default, a random position that the visitor can win. */
  function restart(start) {
    while (!start) start = [game.random()].find(game.firstWins);
    history = [];
    play({ words: "", after: start });
  }

  find(section, "form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    if (!canMove()) return;
    const move = game.chosenMove(position());
    if (typeof move === "string") say(section, move, "bad");
    else play(move);
  });
  onButton(section, "hint", () => {
    const best = game.bestMove(position());
    if (!best || !visitorsTurn()) return;
    game.show(position(), best);
    if (game.firstWins(position())) say(section, `You can win: ${best.words}.`, "good");
    else say(section, `No move wins from here. To hold out, ${best.words}.`, "bad");
  });
  onButton(section, "undo", () => {
    history = history.slice(0, Math.max(1, history.length - (visitorsTurn() ? 2 : 1)));
    update();
  });
  onButton(section, "deal", () => restart());
  restart();
  return restart;
}
