// Finding and making elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const buttons = (selector, within) =>
  /** @type {HTMLButtonElement[]} */ (all(selector, within));

/**
 * A string among the children is always text, and never markup.
 * @param {string} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {() => void} onclick
 * @param {(Node | string)[]} children
 */
export const button = (className, onclick, ...children) =>
  Object.assign(element("button", className, ...children), { type: "button", onclick });

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(icon, label, onclick) {
  const made = Object.assign(button("tool", onclick), { ariaLabel: label, title: label });
  made.innerHTML = `<svg class="icon" aria-hidden="true"><use href="#icon-${icon}"></use></svg>`;
  return made;
}
