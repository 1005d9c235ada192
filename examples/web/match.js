// Taking turns, setting positions and undoing, which are the same in both games.
import { bringIntoView, enable, fill, find, make, onButton, onSubmit, say } from "./dom.js";
import { attempt, Refusal } from "./numbers.js";

/**
 * @template P
 * @typedef {object} Move
 * @property {string} words What the move does, to follow "I" or "you".
 * @property {bigint[]} choice What the move's fields hold to make it.
 * @property {P} after
 */

/**
 * A game with positions of type P. `read` and `chosenMove` throw a Refusal that says what is wrong.
 * @template P
 * @typedef {object} Game
 * @property {(texts: Record<string, string>) => P} read From the form or the address, by name.
 * @property {(position: P) => Record<string, bigint[]>} write
 * @property {(like?: P) => P} random A position to start from, won or not.
 * @property {(position: P) => boolean} firstWins
 * @property {(position: P) => Move<P> | null} bestMove Null once the game is over.
 * @property {(position: P) => Move<P>} chosenMove The move that the fields hold.
 * @property {(position: P, start: P) => void} show Draws a position, with no move chosen. It takes
 *   as much room as the game's start, so that the controls keep their place.
 * @property {(position: P, start: P) => void} preview Draws what the fields would leave of it.
 * @property {string} prompt How to choose a move.
 * @property {string} ending What the last move of a game did, to follow "I" or "you".
 */

/** Long enough to see what a move left before the reply comes. */
const REPLY_DELAY_MS = 700;

/** How many games Undo can go back through. */
const GAMES_KEPT = 20;

/**
 * Runs a game between the visitor and the solver.
 * @template {{numbers: bigint[]}} P
 */
export class Match {
  /**
   * The latest games, with the present one last. Each is its start, as a move that does nothing,
   * and then the visitor's moves and the replies in turn.
   * @type {Move<P>[][]}
   */
  games = [];

  onchange = () => {};

  #section;
  #game;
  #form;
  #setup;
  #statusLine;
  #error;
  #timer = 0;

  /** @type {{place: Element, message: string} | null} The refusal that is shown, and where. */
  #refusal = null;

  /**
   * @param {Element} section
   * @param {Game<P>} game
   */
  constructor(section, game) {
    this.#section = section;
    this.#game = game;
    this.#form = find(section, ".move", HTMLFormElement);
    this.#setup = find(section, ".setup", HTMLFormElement);
    this.#statusLine = find(section, ".status", HTMLElement);
    this.#error = find(section, ".error", HTMLElement);

    this.#form.addEventListener("input", () => this.#showChoice());
    onSubmit(this.#form, () => this.#playChoice());
    onButton(section, "hint", () => this.#hint());
    onButton(section, "undo", () => this.#undo());
    onButton(section, "deal", () => this.#start(this.#deal()));

    this.#setup.addEventListener("input", () => this.#dismiss());
    onSubmit(this.#setup, () => {
      const texts = inputs(this.#setup).map(({ name, value }) => [name, value]);
      const position = attempt(() => game.read(Object.fromEntries(texts)));
      if (position instanceof Refusal) return this.#refuse(this.#error, position.message);
      this.goTo(position);
    });
  }

  /** The position to share, by name. */
  get fields() {
    return this.#game.write(this.#shared);
  }

  /** Starts a game from elsewhere on the page, and takes the visitor to it. @param {P} position */
  goTo(position) {
    this.#start(position);
    bringIntoView(...this.#playArea);
    // After a tap, the focus in a field would raise a keyboard over the board.
    const target = document.querySelector(":focus-visible") ? inputs(this.#form)[0] : this.#form;
    target.focus({ preventScroll: true });
  }

  /**
   * Goes to the position in an address, and says whether it could. If it could not, or the address
   * has none or the one that this game put there, the present game goes on, or one is dealt.
   * @param {Record<string, string> | null} texts
   * @param {Move<P>[][]} [games] Those that were kept with the address.
   */
  open(texts, games) {
    if (games) this.#resume(games);
    this.#dismiss();
    const position = texts && attempt(() => this.#game.read(texts));
    const given = position instanceof Refusal ? null : position;
    if (this.games.length === 0 || (given && !this.#same(given, this.#shared)))
      this.#resume(this.#gamesWith(given ?? this.#deal()));
    if (!(position instanceof Refusal)) return true;

    for (const field of inputs(this.#setup)) field.value = texts?.[field.name] ?? field.value;
    const message = `The address has a position that cannot be played. ${position.message}`;
    this.#refuse(this.#error, message);
    return false;
  }

  /** Scrolls to the game, and as far as its message if something was refused. */
  reveal() {
    bringIntoView(this.#section, ...(this.#refusal ? [this.#refusal.place] : this.#playArea));
  }

  /** What a move is chosen with. The status is last, so that it shows if not everything fits. */
  get #playArea() {
    return [...this.#section.querySelectorAll("figure"), this.#form, this.#statusLine];
  }

  get #moves() {
    return this.games[this.games.length - 1];
  }

  get #position() {
    return this.#moves[this.#moves.length - 1].after;
  }

  /** The positions in which it was the visitor's turn. */
  get #faced() {
    return this.#moves.filter((_, index) => index % 2 === 0).map(({ after }) => after);
  }

  /** The last position that the visitor had to move from. */
  get #shared() {
    return this.#faced.filter(this.#game.bestMove).at(-1) ?? this.#faced[0];
  }

  get #visitorsTurn() {
    return this.#moves.length % 2 === 1;
  }

  get #canMove() {
    return this.#visitorsTurn && this.#game.bestMove(this.#position) !== null;
  }

  get #hasChoice() {
    return inputs(this.#form).some((field) => field.value !== field.defaultValue);
  }

  /** @type {(one: P, other: P) => boolean} */
  #same(one, other) {
    const [left, right] = [one, other].map((each) => Object.values(this.#game.write(each)));
    return left.join(";") === right.join(";");
  }

  /** @param {P} start */
  #gamesWith(start) {
    return [...this.games, [{ words: "", choice: [], after: start }]].slice(-GAMES_KEPT);
  }

  /** A random position that the visitor can win. */
  #deal() {
    for (;;) {
      const position = this.#game.random(this.games.length > 0 ? this.#position : undefined);
      if (this.#game.firstWins(position)) return position;
    }
  }

  /** @param {Move<P>[][]} games */
  #resume(games) {
    this.games = games;
    this.#refusal = null;
    this.#show();
    this.#showSetup();
  }

  /** @param {P} position */
  #start(position) {
    this.#resume(this.#gamesWith(position));
    this.onchange();
  }

  /** @param {Move<P>[]} moves The present game from now on. With none, the one before it. */
  #rewrite(moves) {
    this.#resume([...this.games.slice(0, -1), ...(moves.length > 0 ? [moves] : [])]);
    this.onchange();
  }

  #playChoice() {
    if (!this.#canMove) return;
    const move = attempt(() => this.#game.chosenMove(this.#position));
    if (move instanceof Refusal) return this.#refuse(this.#statusLine, move.message);
    this.#rewrite([...this.#moves, move]);
  }

  /** @param {Move<P>} move */
  #reply(move) {
    // The visitor may be typing the next position meanwhile.
    const typing = inputs(this.#setup).some((field) => field.value !== field.defaultValue);
    this.games = [...this.games.slice(0, -1), [...this.#moves, move]];
    this.#show();
    if (!typing) this.#showSetup();
    this.onchange();
  }

  #hint() {
    const best = this.#game.bestMove(this.#position);
    if (!best) return;
    inputs(this.#form).forEach((field, index) => (field.value = `${best.choice[index]}`));
    this.#showChoice();
    if (this.#game.firstWins(this.#position))
      say(this.#section, `You can win: ${best.words}. Press Play to make that move.`, "good");
    else say(this.#section, `No move wins from here. To hold out, ${best.words}.`, "bad");
  }

  /** Takes back the latest thing: a refusal, a choice that is not yet played, a round, or a game. */
  #undo() {
    if (this.#refusal?.place === this.#error) return this.#dismiss();
    if (this.#refusal || this.#hasChoice) {
      this.#refusal = null;
      this.#show();
    } else {
      this.#rewrite(this.#moves.slice(0, this.#visitorsTurn ? -2 : -1));
    }
  }

  #show() {
    this.#game.show(this.#position, this.#faced[0]);
    const canMove = this.#canMove;
    for (const field of inputs(this.#form)) field.readOnly = !canMove;
    fill(this.#section, ".log", ...this.#lines().map((line) => make("li", {}, line)));
    this.#game.preview(this.#position, this.#faced[0]);
    this.#showMessages();

    clearTimeout(this.#timer);
    const reply = this.#visitorsTurn ? null : this.#game.bestMove(this.#position);
    if (reply) this.#timer = setTimeout(() => this.#reply(reply), REPLY_DELAY_MS);
  }

  /** Shows a choice that has just changed, which outdates any refusal. */
  #showChoice() {
    this.#refusal = null;
    this.#game.preview(this.#position, this.#faced[0]);
    this.#showMessages();
  }

  #showMessages() {
    const [refusal, canMove] = [this.#refusal, this.#canMove];
    const canUndo = refusal !== null || this.#hasChoice || this.games.flat().length > 1;
    enable(this.#section, { play: canMove, hint: canMove, undo: canUndo });
    this.#error.textContent = refusal?.place === this.#error ? refusal.message : "";
    if (refusal?.place === this.#statusLine) say(this.#section, refusal.message, "bad");
    else say(this.#section, ...this.#status());
  }

  #showSetup() {
    const { fields } = this;
    for (const field of inputs(this.#setup))
      field.value = field.defaultValue = fields[field.name].join(" ");
  }

  /** @type {(place: Element, message: string) => void} */
  #refuse(place, message) {
    this.#refusal = { place, message };
    this.#showMessages();
  }

  /** Clears the refusal of a position, if one is shown. */
  #dismiss() {
    if (this.#refusal?.place !== this.#error) return;
    this.#refusal = null;
    this.#showMessages();
  }

  #lines() {
    return this.#moves
      .slice(1)
      .map((move, index) => `${index % 2 ? "I" : "You"} ${describe(move)}`);
  }

  /** @returns {[text: string, tone?: "good" | "bad"]} */
  #status() {
    const [game, position] = [this.#game, this.#position];
    if (!game.bestMove(position)) return this.#result();
    if (!this.#visitorsTurn) return ["My move…"];
    if (this.#hasChoice) {
      const move = attempt(() => game.chosenMove(position));
      if (move instanceof Refusal) return [move.message];
      const fatal = !game.bestMove(move.after) && game.firstWins(move.after);
      return [
        `Press Play to ${describe(move)}${fatal ? " That ends the game, and you lose." : ""}`,
      ];
    }
    if (this.#moves.length > 1) return [`${this.#lines().at(-1)} Your move.`];
    const outlook = game.firstWins(position) ? "" : " No move wins, but you can hold out.";
    return [`Your move, from ${position.numbers.join(" ")}. ${game.prompt}${outlook}`];
  }

  /** @returns {[string, "good" | "bad"]} */
  #result() {
    const game = this.#game;
    const how =
      this.#moves.length === 1
        ? "This position has no move to make."
        : `${this.#visitorsTurn ? "I" : "You"} ${game.ending}.`;
    if (game.firstWins(this.#position) === this.#visitorsTurn) return [`You win! ${how}`, "good"];
    if (this.#moves.length === 1) return [`I win. ${how}`, "bad"];

    // The solver never gives a win back, so the positions that the visitor could win come first.
    const chances = this.#faced.filter(game.firstWins).length;
    const why =
      chances === 0
        ? "The game was lost from the start, so no move could have saved it."
        : `Your win slipped at move ${2 * chances - 1}. Undo to there, and ask for a hint.`;
    return [`I win. ${how} ${why}`, "bad"];
  }
}

/** @param {Move<{numbers: bigint[]}>} move */
const describe = ({ words, after }) => `${words}, leaving ${after.numbers.join(" ")}.`;

/** @param {HTMLFormElement} form */
const inputs = (form) => [...form.querySelectorAll("input")];
