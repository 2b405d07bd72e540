// The log, the camera and pairing: the views that ask the box for what they show.

import { ask } from "./box.js";
import { byId, fill, h, redraw, refill, t } from "./dom.js";
import { dieFace } from "./drawings.js";
import { complain } from "./sheet.js";

const LOG_ENTRIES = 20;
const MOST_LOG_ENTRIES = 2000;
const PICTURE_MS = 150;
const NO_PICTURE_MS = 2000;

let logAsked = 0;
let pictureTimer;

export async function showLog(most = LOG_ENTRIES) {
  const mine = ++logAsked;
  const entries = await ask("GET", `/page/log?most=${most}`).catch(complain);
  if (!entries || mine !== logAsked) return;
  const entry = ({ input, say }) => h("li.card", null, h("h2", null, input ?? t("log_start")), h("p", null, say));
  const older = () => showLog(Math.min(most * 4, MOST_LOG_ENTRIES));
  const hasOlder = entries.length === most && most < MOST_LOG_ENTRIES;
  refill(
    byId("log"),
    h("h1", null, t("log")),
    entries.length ? h("ol", null, entries.map(entry)) : h("p.note", null, t("log_empty")),
    hasOlder && h("button.wide", { onclick: older, "data-key": "older" }, t("log_older")),
  );
}

/** Each picture is asked for once the last has come, so a slow network shows fewer of them, never older ones. */
export function showCamera() {
  const view = byId("camera");
  redraw(view, null, () => {
    const picture = h("img", { alt: t("camera_picture"), hidden: true });
    const note = h("p.note");
    const arrived = (isThere) => () => {
      picture.hidden = !isThere;
      note.textContent = t(isThere ? "camera_help" : "camera_none");
      clearTimeout(pictureTimer);
      pictureTimer = setTimeout(nextPicture, isThere ? PICTURE_MS : NO_PICTURE_MS);
    };
    Object.assign(picture, { onload: arrived(true), onerror: arrived(false) });
    return [h("h1", null, t("camera")), h("section.card", null, picture, note)];
  });
  nextPicture();
}

function nextPicture() {
  const view = byId("camera");
  if (!view.hidden && !document.hidden) view.querySelector("img").src = `/api/camera?at=${Date.now()}`;
}

export function showPairing(onPaired, problem = "") {
  const status = h("p.problem", { role: "alert" }, problem);
  const fail = (error) => fill(status, error.message);
  const hints = { inputmode: "numeric", autocomplete: "one-time-code", placeholder: "••••••", required: true };
  const code = h("input", { "aria-label": t("pair_code"), ...hints });
  const sayCode = () => {
    fill(status);
    code.focus();
    ask("POST", "/page/code").catch(fail);
  };
  const onsubmit = (submit) => {
    submit.preventDefault();
    ask("POST", "/page/pair", { code: code.value }).then(onPaired, fail);
  };
  redraw(byId("pairing"), problem, () => [
    h("div.logo", null, dieFace(5)),
    h("h1", null, t("pair_title")),
    h("p", null, t("pair_help")),
    h("button.answer.wide", { onclick: sayCode }, t("pair_say")),
    h("form", { onsubmit }, code, h("button.primary.wide", { type: "submit" }, t("pair_go"))),
    status,
  ]);
}
