// Makes a double tap act once.
//
// The serial alone cannot: the box answers so fast that the second tap lands on the next question's button. So the
// spot under the finger is covered for a moment, which also shows that the tap was felt. Elsewhere, taps go through.

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 500;

export function guardTaps() {
  let keysWait = false;

  document.addEventListener(
    "click",
    (click) => {
      const control = click.target.closest("button, [role=button]");
      const byKey = click.detail === 0;
      if (control && byKey && keysWait) {
        click.preventDefault();
        click.stopPropagation();
      } else if (control && !control.matches("[data-again]")) {
        const spot = { "--x": `${click.clientX}px`, "--y": `${click.clientY}px` };
        const cover = byKey ? null : document.body.appendChild(h("div.cover", spot));
        keysWait = byKey;
        setTimeout(() => (cover ? cover.remove() : (keysWait = false)), DOUBLE_TAP_MS);
      }
    },
    { capture: true },
  );
}
