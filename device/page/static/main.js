// Follows the box and draws each screen that it sends.

import { cellTaps, drawDock, formNamed } from "./answers.js";
import { ask, follow } from "./box.js";
import { byId, h, redraw, setLanguage, t } from "./dom.js";
import { icon } from "./drawings.js";
import { drawPanel } from "./panels.js";
import { applyTheme, drawGames, drawSettings, theme } from "./settings.js";
import { announce, banner, closeSheet, questionChanged, showAside } from "./sheet.js";
import { guardTaps } from "./taps.js";
import { showCamera, showLog, showPairing } from "./views.js";

const TABS = ["table", "log", "camera", "settings"];
// Longer announcements get smaller type, so that the table stays in sight.
const SHORT_CHARS = 90;
const MEDIUM_CHARS = 200;

const noticesRead = new Set();
let screen = null;
let tab = "table";

function drawAnnouncement() {
  const notices = screen.notices.filter((text) => !noticesRead.has(text));
  const chars = screen.announcement.join(" ").length;
  const size = screen.games.length
    ? "long"
    : chars <= SHORT_CHARS
      ? "short"
      : chars <= MEDIUM_CHARS
        ? "medium"
        : "long";
  const notice = (text) => banner(text, () => noticesRead.add(text) && draw());
  redraw(byId("announcement"), [screen.title, screen.heard, screen.announcement, notices], () => [
    h("header", null, h("h1", null, screen.title ?? t("welcome")), screen.heard && h("p.heard", null, screen.heard)),
    notices.map(notice),
    h(
      `div.said.${size}`,
      null,
      screen.announcement.map((sentence) => h("p", null, `${sentence} `)),
    ),
  ]);
}

/** Each panel has a place of its own, since most moves change only one of them. */
function drawPanels() {
  const places = byId("panels");
  while (places.children.length > screen.panels.length) places.lastChild.remove();
  screen.panels.forEach((panel, at) => {
    const place = places.children[at] ?? places.appendChild(h("div"));
    redraw(place, [panel, "rows" in panel && screen.forms], () =>
      drawPanel(
        panel,
        cellTaps(() => screen, panel),
      ),
    );
  });
}

function drawTabs() {
  const button = (name) =>
    h(
      "button",
      { onclick: () => openTab(name), "aria-current": name === tab && "page", "data-key": name },
      icon(name),
      t(name),
    );
  redraw(byId("tabs"), tab, () => TABS.map(button));
  for (const name of TABS) byId(name).hidden = name !== tab;
  byId("dock").hidden = tab !== "table" || (screen.games.length > 0 && !formNamed(screen, "resume"));
}

function draw() {
  const { serial, forms, games, preferences } = screen;
  drawTabs();
  drawAnnouncement();
  redraw(byId("dock"), [serial, forms, screen.question, preferences.virtual_die], () => drawDock(screen));
  drawPanels();
  redraw(byId("games"), [serial, forms, games], () => drawGames(screen));
  if (tab === "settings") {
    redraw(byId("settings"), [serial, forms, preferences, screen.notices, theme], () => drawSettings(screen, draw));
  }
  if (tab === "log") showLog();
  if (tab === "camera") showCamera();
}

const toTop = () => byId("table").parentElement.scrollTo(0, 0);

function openTab(name) {
  tab = name;
  showAside(null);
  draw();
  toTop();
}

/** A tile that has just been named must be in sight, even below a long announcement. */
const newestTile = (shown) =>
  shown?.panels
    .find((panel) => panel.panel === "hexes")
    ?.rows.flat()
    .find((cell) => cell.marked)?.label;

function onScreen(next) {
  const last = screen;
  if (last && last.release !== next.release) return location.reload();
  screen = next;
  setLanguage(next.lang, next.words);
  setLost(false);
  byId("pairing").hidden = true;
  byId("app").hidden = false;
  byId("dock").setAttribute("aria-label", t("answers"));
  document.title = next.title ?? "Automa";
  document.body.dataset.serial = next.serial;

  const isNewQuestion = last?.serial !== next.serial;
  const staysInLobby = last?.asking === "game" && next.asking === "game";
  if (isNewQuestion) questionChanged();
  // "New game" and the like are tapped among the settings, and are answered at the table.
  if (isNewQuestion && tab === "settings" && ["confirm", "game"].includes(next.asking) && !staysInLobby) tab = "table";
  draw();
  if (isNewQuestion && tab === "table" && !staysInLobby) {
    toTop();
    if (last && next.asking && newestTile(last) !== newestTile(next))
      document.querySelector("#panels .map .newest")?.scrollIntoView({ block: "nearest" });
  }

  const newNotices = next.notices.filter((text) => last && !last.notices.includes(text));
  if (isNewQuestion || last.said !== next.said) {
    showAside(next.aside);
    announce(next.aside?.text ?? [...next.announcement, next.question].join(" "));
  } else if (newNotices.length) announce(newNotices.join(" "));
}

function setLost(isLost) {
  document.body.classList.toggle("lost", isLost);
  redraw(byId("offline"), isLost, () => isLost && t("offline"));
}

function onUnpaired(greeting, problem) {
  screen = null;
  setLanguage(greeting.lang, greeting.words);
  setLost(false);
  closeSheet();
  byId("app").hidden = true;
  byId("pairing").hidden = false;
  showPairing(connect, problem);
}

const connect = follow({ onScreen, onLost: () => setLost(true), onUnpaired });

/** The QR code's address carries the token after its #. */
async function pairByLink() {
  const token = location.hash.slice(1);
  if (!token) return connect();
  history.replaceState(null, "", location.pathname);
  const refusal = await ask("POST", "/page/pair", { token }).then(
    () => null,
    (error) => error,
  );
  const greeting = refusal && (await ask("GET", "/page/words").catch(() => null));
  return greeting && !greeting.paired ? onUnpaired(greeting, greeting.words.error_wrong_token) : connect();
}

applyTheme();
guardTaps();
addEventListener("hashchange", pairByLink);
pairByLink();
