// The bar of sections.

import { element } from "./layout.js";

const menu = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** @param {string} className @param {string} arrow @param {string} label @param {number} direction */
function scrollButton(className, arrow, label, direction) {
  const button = Object.assign(element("button", className, arrow), { ariaLabel: label });
  button.addEventListener("click", () => menu.scrollBy((direction * menu.clientWidth) / 2, 0));
  menu.after(button);
  return button;
}

const forth = scrollButton("forth", "›", "Later sections", 1);
const back = scrollButton("back", "‹", "Earlier sections", -1);

/** An arrow stands at each end beyond which links are hidden. */
function showArrows() {
  back.hidden = menu.scrollLeft < 2;
  forth.hidden = menu.scrollLeft + menu.clientWidth > menu.scrollWidth - 2;
}

menu.addEventListener("scroll", showArrows);
addEventListener("resize", showArrows);

/** @param {HTMLElement} section */
export function addToMenu(section) {
  menu.append(
    Object.assign(element("a", "", section.dataset.nav ?? ""), { href: `#${section.id}` }),
  );
  showArrows();
}
