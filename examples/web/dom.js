// The few things that every part of the page does to the document. None of them parses markup, so
// whatever a visitor types stays text.

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new TypeError(`the page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(root: ParentNode, selector: string, ...children: (Node | string)[]) => void} */
export function fill(root, selector, ...children) {
  find(root, selector, HTMLElement).replaceChildren(...children);
}

/** @type {(section: Element, name: string) => HTMLButtonElement} */
const button = (section, name) => find(section, `button[name=${name}]`, HTMLButtonElement);

/** @type {(section: Element, name: string, action: () => void) => void} */
export function onButton(section, name, action) {
  const target = button(section, name);
  target.addEventListener("click", () => target.ariaDisabled === "true" || action());
}

/**
 * Switches buttons on or off by name. Unlike `disabled`, this leaves the keyboard's focus in place.
 * @param {Element} section
 * @param {Record<string, boolean>} buttons
 */
export function enable(section, buttons) {
  for (const [name, on] of Object.entries(buttons)) button(section, name).ariaDisabled = `${!on}`;
}

/** @type {(form: HTMLFormElement, action: () => void) => void} */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Changes a field as if the visitor had typed in it.
 * @type {(field: HTMLInputElement, value: bigint) => void}
 */
export function enter(field, value) {
  if (field.readOnly) return;
  field.value = `${value}`;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Lets the up and down arrows step a text field. A number field would round past 2^53.
 * @type {(field: HTMLInputElement, step: (by: bigint) => void) => void}
 */
export function onArrows(field, step) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1n : -1n);
  });
}

/** Scrolls no further than it must to show each part in turn. @param {Element[]} parts */
export function bringIntoView(...parts) {
  for (const part of parts) part.scrollIntoView({ block: "nearest" });
}

/** @type {(section: Element, text: string, tone?: "good" | "bad" | "") => void} */
export function say(section, text, tone = "") {
  const status = find(section, ".status", HTMLElement);
  status.className = `status ${tone}`;
  // A screen reader reads the status out whenever it is written.
  if (status.textContent === text) return;
  status.textContent = text;
  status.scrollTop = 0;
}
