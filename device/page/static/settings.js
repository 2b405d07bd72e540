// The settings of the box and of this phone, and between games those of each automa.

import { command, formNamed, openForm, send } from "./answers.js";
import { ask } from "./box.js";
import { h, kept, t } from "./dom.js";
import { icon } from "./drawings.js";
import { openEditor } from "./editor.js";
import { plan } from "./forms.js";
import { banner, complain } from "./sheet.js";

const THEMES = ["auto", "light", "dark"];
const dark = matchMedia("(prefers-color-scheme: dark)");
const unfolded = new Set();
export let theme = kept.get("theme") ?? "auto";

export function applyTheme() {
  document.documentElement.dataset.theme = theme === "auto" ? (dark.matches ? "dark" : "light") : theme;
}
dark.addEventListener("change", applyTheme);

const option = (key, label, chosen, onclick, more) =>
  h("button", { "aria-pressed": chosen, "data-key": key, onclick, ...more }, label);

const row = (label, controls, hint) =>
  h(
    "div.setting",
    { role: "group", "aria-label": label },
    h("h3", null, label),
    h("div.choices", null, controls),
    hint && h("p.note", null, hint),
  );

function ruleSetting(screen, setting) {
  const controls = setting.ways.map((way) => {
    const form = screen.forms.find((it) => it.id === way.form);
    const set = (value) => send(screen, form, { setting: setting.name, value });
    const key = (value) => `${setting.name} ${value}`;
    if (!way.options) {
      const open = () => openForm(screen, plan(form, {}, []), setting.label);
      return option(key(""), way.number ?? t("number"), way.number !== null, open, { "aria-haspopup": "dialog" });
    }
    return way.options.map((it) => {
      const toggled = way.options.filter((other) => other.chosen !== (other === it)).map((other) => other.value);
      // A list cannot be empty, so taking its last entry away chooses the way to say "none", if there is one.
      const none = setting.ways.find((other) => !other.many && other.options?.length === 1);
      const empty = () => none && set(none.options[0].value);
      const onclick = () => (!way.many ? set(it.value) : toggled.length ? set(toggled) : empty());
      return option(key(it.value), it.label, it.chosen, onclick);
    });
  });
  const file = setting.file && [
    option(`${setting.name} off`, t("file_off"), !setting.file.chosen, () =>
      ask("DELETE", `/page/files/${setting.name}`).catch(complain),
    ),
    option(`${setting.name} on`, t(setting.file.chosen ? "file_edit" : "file_describe"), setting.file.chosen, () =>
      openEditor(setting).catch(complain),
    ),
  ];
  return row(setting.label, [controls, file], setting.hint);
}

export function drawGames(screen) {
  return screen.games.map((game) => {
    const ontoggle = (toggle) => (toggle.target.open ? unfolded.add(game.name) : unfolded.delete(game.name));
    const begin = (name, label, classes) => {
      const onclick = () => send(screen, formNamed(screen, name), { game: game.name });
      return h(`button.${classes}`, { onclick, "aria-label": `${label}: ${game.title}` }, label);
    };
    return h(
      "section.card.game",
      { "aria-label": game.title },
      h("h2", null, game.title),
      h(
        "details",
        { open: unfolded.has(game.name), ontoggle },
        h("summary", { "data-key": game.name }, t("game_settings")),
        game.settings.map((setting) => ruleSetting(screen, setting)),
      ),
      // "Play" resumes that game's unfinished save. While there is none, the two would do the same.
      h(
        "div.buttons",
        null,
        begin("play", t("play"), "answer"),
        formNamed(screen, "resume") && begin("start", t("new_game"), ""),
      ),
    );
  });
}

/** `redraw` is for the theme, which is this phone's own and so brings no new screen. */
export function drawSettings(screen, redraw) {
  const now = screen.preferences;
  const say = (name, args) => () => send(screen, formNamed(screen, name), args);
  const either = (label, isSecond, ...names) =>
    row(
      t(label),
      names.map((name, at) => option(name, t(name), isSecond === Boolean(at), say(name))),
    );
  const step = (name, drawing) =>
    h("button", { onclick: say(name), "aria-label": t(name), "data-key": name }, icon(drawing));
  const level = (name, less, more) =>
    row(t(name), [
      step(less, "minus"),
      h("output", null, now[name] > 0 ? `+${now[name]}` : now[name]),
      step(more, "plus"),
    ]);
  const language = ([lang, name]) =>
    option(lang, name, lang === screen.lang, say("language", { language: lang }), { lang });
  const look = (name) =>
    option(name, t(`theme_${name}`), name === theme, () => {
      kept.set("theme", (theme = name));
      applyTheme();
      redraw();
    });
  const card = (title, ...rows) => h("section.card", null, h("h2", null, t(title)), rows);
  const commands = ["new_game", "end_game", "results", "shut_down"].map((name) => command(screen, name, t(name)));
  return [
    h("h1", null, t("settings")),
    screen.notices.map((text) => banner(text)),
    card(
      "game",
      h("div.buttons", null, commands),
      !screen.games.length && h("p.note", null, t("rules_later")),
      either("die", now.virtual_die, "real_die", "virtual_die"),
    ),
    card(
      "voice",
      row(t("language"), Object.entries(screen.languages).map(language)),
      level("speed", "slower", "faster"),
      level("volume", "quieter", "louder"),
      either("wording", now.brief, "full", "brief"),
      either("pace", now.step_by_step, "all_at_once", "step_by_step"),
      either("microphone", now.asleep, "wake", "sleep"),
    ),
    card("phone", row(t("theme"), THEMES.map(look))),
  ];
}
