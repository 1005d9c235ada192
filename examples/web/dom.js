// The few things that every part of the page does to the document.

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
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(section: Element, name: string, action: () => void) => void} */
export function onButton(section, name, action) {
  find(section, `[name=${name}]`, HTMLButtonElement).addEventListener("click", action);
}

/** @type {(section: Element, text: string, tone?: "good" | "bad" | "") => void} */
export function say(section, text, tone = "") {
  Object.assign(find(section, ".status", HTMLElement), {
    textContent: text,
    className: `status ${tone}`,
  });
}

/** @type {(low: number, high: number) => bigint} */
export function random(low, high) {
  return BigInt(low + Math.floor(Math.random() * (high - low + 1)));
}
