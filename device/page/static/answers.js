// The buttons: one for each answer now open, and what a tap on a cell offers.

import { ask } from "./box.js";
import { capital, h, t } from "./dom.js";
import { dieFace, icon } from "./drawings.js";
import { filler } from "./filler.js";
import { caption, fits, plan, slotOf, spread } from "./forms.js";
import { drawGrid } from "./panels.js";
import { closeSheet, complain, openSheet } from "./sheet.js";

const MOST_BUTTONS = 8;
// Of a longer list, such as all that a player may report, the first stay at hand and the rest are one tap away.
const BUTTONS_AT_HAND = 5;
const LONG_QUESTION_CHARS = 60;
const QUESTIONS = ["repeat", "status", "why", "help"];

let awaited = null;

/** Sends a form as an answer to the screen on which it was tapped. The box refuses it if that is no longer open. */
export async function send(screen, form, args = {}) {
  if (awaited === screen) return;
  awaited = screen;
  closeSheet();
  try {
    await ask("POST", "/page/tap", { serial: screen.serial, form: form.name, args });
  } catch (error) {
    complain(error);
  } finally {
    if (awaited === screen) awaited = null;
  }
}

export const formNamed = (screen, name) => screen.forms.find((form) => form.name === name);

const inGroup = (screen, group) =>
  screen.forms.map((form) => form.group === group && plan(form, {}, screen.panels)).filter(Boolean);

export const openForm = (screen, planned, title = t("answer")) =>
  openSheet(
    title,
    filler(planned, (args) => send(screen, planned.form, args)),
  );

/** One tap if nothing is left to ask, unless `whole` asks for the optional slots too. */
function button(screen, planned, { classes = "", short = false, whole = false } = {}) {
  const { form, args, needed, steps, word } = planned;
  const label = capital(caption(planned));
  const opens = needed.length > 0 || (whole && steps.length > 0);
  const onclick = () => (opens ? openForm(screen, planned) : send(screen, form, args));
  const attributes = { onclick, "data-key": label, "aria-haspopup": opens && "dialog" };
  if (form.die && word) return h("button.die", { ...attributes, "aria-label": label }, dieFace(Number(word)));
  return h(`button.${classes}`, attributes, short && word ? capital(word) : label, opens && !needed.length && " …");
}

/** A button for a form that has no slots, in the page's own words. Nothing if the form is not offered. */
export function command(screen, name, label, classes = "") {
  const form = formNamed(screen, name);
  return form && h(`button.${classes}`, { onclick: () => send(screen, form), "data-key": name }, label);
}

const group = (title, buttons) =>
  buttons.length > 0 && h("section.group", null, title && h("h3", null, title), h("div.buttons", null, buttons));

const takes = (form, cell) =>
  form.group !== "general" && Object.entries(cell.slots).every(([name, value]) => fits(slotOf(form, name), value));

const offerOf = (screen, cell) => (form) => takes(form, cell) && plan(form, cell.slots, screen.panels);

function openCell(screen, grid, cell) {
  const offers = screen.forms
    .map(offerOf(screen, cell))
    .filter(Boolean)
    .map((planned) => spread(planned, MOST_BUTTONS));
  // The first offer, if it answers the question, is what the tap is nearly always for.
  const usual = offers[0][0].form.group === "answers" ? offers.shift() : [];
  const taps = { ...cellTaps(() => screen, grid), isChosen: (it) => it === cell };
  const buttons = (plans, classes) =>
    group(
      null,
      plans.map((it) => button(screen, it, { classes, short: true })),
    );
  openSheet(cell.label, [
    grid.panel === "hexes" && drawGrid(grid, taps),
    buttons(usual, "answer"),
    offers.filter((plans) => plans.length > 1).map((plans) => buttons(plans, "")),
    buttons(offers.filter((plans) => plans.length === 1).flat(), "small"),
  ]);
}

/** A grid that has not changed stays drawn from one question to the next, so it asks for the screen when tapped. */
export const cellTaps = (screenNow, grid) => ({
  canTap: (cell) => screenNow().forms.some(offerOf(screenNow(), cell)),
  onTap: (cell) => openCell(screenNow(), grid, cell),
});

function openMore(screen, answers) {
  const whole = (planned) => button(screen, planned, { classes: "small", whole: true });
  const corrections = screen.games.length ? [] : inGroup(screen, "corrections");
  openSheet(t("more"), [
    group(t("corrections"), corrections.map(whole)),
    group(t("questions"), QUESTIONS.map((name) => command(screen, name, t(name), "small")).filter(Boolean)),
    group(t("answers"), answers.map(whole)),
  ]);
}

function answerButtons(screen, answers, more) {
  if (screen.games.length) return command(screen, "resume", t("resume"), "primary.wide");
  if (!screen.asking) return command(screen, "new_game", t("new_game"), "primary.wide");
  const spreadOut = answers.flatMap((planned) => spread(planned, MOST_BUTTONS));
  let plans = spreadOut.length <= MOST_BUTTONS ? spreadOut : answers;
  // One answer to fill in is shown open. So is one whose only rivals are the same with a slot left out.
  const isVariant = ({ form, needed }) => needed.length && form.slots.every(({ name }) => slotOf(plans[0].form, name));
  if (plans.length && plans.every(isVariant)) {
    const variants = plans.slice(1).map((planned) => button(screen, planned, { classes: "small" }));
    return [filler(plans[0], (args) => send(screen, plans[0].form, args)), group(null, variants)];
  }
  const folded = plans.length > MOST_BUTTONS;
  if (folded) {
    // A costly answer with nothing to fill in, such as "pass", is how a turn ends, wherever it is listed.
    const closing = plans.filter(({ form }) => form.costly && !form.slots.length).slice(0, 1);
    plans = [...plans.filter((it) => !closing.includes(it)).slice(0, BUTTONS_AT_HAND - closing.length), ...closing];
  }
  const classes = plans.length === 1 ? "primary" : "answer";
  const isDie = screen.asking === "die";
  return [
    h(
      `div.buttons.${isDie ? "dice" : plans.length > 4 ? "dense" : ""}`,
      null,
      plans.map((planned) => button(screen, planned, { classes })),
      folded && h("button", { onclick: more, "aria-haspopup": "dialog" }, t("more_answers")),
    ),
    isDie && screen.preferences.virtual_die && command(screen, "next_turn", t("roll_for_me"), "primary.wide"),
  ];
}

export function drawDock(screen) {
  // A phrase that is nothing but its slot would make a button of dots.
  const spreadIfBare = (planned) => (planned.phrase.length === 1 ? spread(planned, MOST_BUTTONS) : planned);
  const answers = inGroup(screen, "answers").flatMap(spreadIfBare);
  const more = () => openMore(screen, answers.length > MOST_BUTTONS ? answers : []);
  const undo = formNamed(screen, "undo");
  const tool = (name, onclick) => h("button.quiet.tool", { onclick, "data-key": name }, icon(name), t(name));
  const objections = inGroup(screen, "objections").map((planned) => button(screen, planned, { classes: "objection" }));
  return [
    h(
      "header",
      null,
      h(`h2.${screen.question.length > LONG_QUESTION_CHARS ? "long" : ""}`, { id: "question" }, screen.question),
      undo && tool("undo", () => send(screen, undo)),
      tool("more", more),
    ),
    objections.length > 0 && h("div.objections", { role: "group", "aria-label": t("objections") }, objections),
    answerButtons(screen, answers, more),
  ];
}
