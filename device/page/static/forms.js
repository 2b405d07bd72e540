// What is left to ask of a form, and how it reads with what is known so far.

const sameNames = (one, other) => one.length === other.length && one.every((name) => other.includes(name));

export const slotName = (token) => (token.startsWith("{") ? token.slice(1, -1) : null);

export const phraseWith = (form, names) =>
  form.phrases.find((phrase) => sameNames(phrase.map(slotName).filter(Boolean), names));

export const slotOf = (form, name) => form.slots.find((slot) => slot.name === name);

export function wordFor(slot, value) {
  const label = (it) => slot.options?.find((option) => option.value === it)?.label ?? String(it);
  return Array.isArray(value) ? value.map(label).join(" ") : label(value);
}

export function fits(slot, value) {
  if (slot?.type === "number") return slot.low <= value && value <= slot.high;
  return slot?.type === "choice" && slot.options.some((option) => option.value === value);
}

/** Every value of a slot, if there are at most that many. */
export function valuesOf(slot, most) {
  const count = slot.type === "number" ? slot.high - slot.low + 1 : slot.type === "choice" && slot.options.length;
  if (!count || count > most) return null;
  return slot.options?.map((option) => option.value) ?? Array.from({ length: count }, (_, at) => slot.low + at);
}

/** The groups of slots that a tap on a grid would fill: a cell's slot names, each after the same prefix. */
function placesIn(form, panels) {
  return panels.flatMap((grid) => {
    const cells = grid.panel === "hexes" || grid.panel === "grid" ? grid.rows.flat() : [];
    const keys = Object.keys(cells.find((cell) => Object.keys(cell.slots).length)?.slots ?? {});
    return form.slots
      .filter((slot) => keys.length && slot.name.endsWith(keys[0]))
      .map((slot) => slot.name.slice(0, -keys[0].length))
      .map((prefix) => ({ grid, prefix, names: keys.map((key) => prefix + key) }));
  });
}

/**
 * The steps that would complete a form, and the phrase that they lead to. Null if it has no such phrase.
 * A place that is tapped is exact, so such a form leaves out its optional slots, like "from the right".
 */
export function plan(form, given, panels) {
  const args = { ...given };
  const named = placesIn(form, panels);
  const places = named.filter((place) => place.names.every((name) => slotOf(form, name)));
  // "Row 3, last space" is only another way to say a space that can be tapped.
  if (named.some((place) => place.grid.panel === "hexes" && !places.includes(place))) return null;
  const steps = places.filter((place) => !(place.names[0] in args));
  for (const slot of form.slots) {
    const placed = places.some((place) => place.names.includes(slot.name));
    if (slot.name in args || placed || (slot.optional && places.length)) continue;
    if (!slot.optional && valuesOf(slot, 1)) args[slot.name] = valuesOf(slot, 1)[0];
    else steps.push({ slot, names: [slot.name], optional: slot.optional });
  }
  const needed = steps.filter((step) => !step.optional);
  const phraseFor = (some) => phraseWith(form, [...Object.keys(args), ...some.flatMap((step) => step.names)]);
  if (!phraseFor(needed)) return null;
  return {
    form,
    args,
    needed,
    steps: phraseFor(steps) ? steps : needed,
    phrase: phraseFor(steps) ?? phraseFor(needed),
  };
}

/** What a plan's button says: its shortest phrase, with dots for what is still to be asked. */
export function caption({ form, args, needed }) {
  const [place, thing] = needed;
  // "City, greenery…" says more than "… row … space …".
  if (place?.grid?.panel === "hexes" && thing?.slot?.options) {
    return `${thing.slot.options
      .slice(0, 2)
      .map((option) => option.label)
      .join(", ")}…`;
  }
  const phrase = phraseWith(form, [...Object.keys(args), ...needed.flatMap((step) => step.names)]);
  const word = (name) => (name in args ? wordFor(slotOf(form, name), args[name]) : "…");
  return phrase
    .map((token) => (slotName(token) ? word(slotName(token)) : token))
    .join(" ")
    .replaceAll(" …", "\u00a0…");
}

/** A plan for each value, if one short choice is all that is left. Otherwise the plan itself. */
export function spread(planned, most) {
  const [step, ...others] = planned.needed;
  const values = step?.slot && !others.length && valuesOf(step.slot, step.slot.type === "number" ? 6 : most);
  if (!values) return [planned];
  return values.map((value) => ({
    ...planned,
    args: { ...planned.args, [step.slot.name]: value },
    needed: [],
    word: wordFor(step.slot, value),
  }));
}
