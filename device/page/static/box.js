// Talks to the box: single requests, and the stream of screens.

import { t } from "./dom.js";

const ANSWER_MS = 25000;
// The box pings every five seconds. A phone that has changed networks gets no error, only silence.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;

/** Resolves to the answer's JSON. Throws an error with a `code`, worded for the player, if the box says no. */
export async function ask(method, path, body, waitMs = ANSWER_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), waitMs);
  let response, answer;
  try {
    response = await fetch(path, { method, body: body && JSON.stringify(body), signal: giveUp.signal });
    answer = await response.json();
  } catch {
    throw Object.assign(new Error(t("error_unreachable")), { code: "unreachable" });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  const { message, ...error } = answer.error;
  throw Object.assign(new Error(t(`error_${error.code}`, error.minutes) || message), error);
}

/** Keeps a stream open whenever the page is in sight. Returns a function that opens it afresh. */
export function follow({ onScreen, onLost, onUnpaired }) {
  let stream, timer;

  function stop() {
    stream?.close();
    stream = null;
    clearTimeout(timer);
  }

  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function open() {
    stop();
    if (document.hidden) return;
    stream = new EventSource("/page/screens");
    stream.onmessage = (message) => {
      expectNews();
      onScreen(JSON.parse(message.data));
    };
    stream.addEventListener("ping", expectNews);
    stream.onerror = lost;
    expectNews();
  }

  // A stream does not say why it failed, so the box is asked.
  async function lost() {
    stop();
    onLost();
    const greeting = await ask("GET", "/page/words", null, 3 * RETRY_MS).catch(() => null);
    if (stream) return;
    if (greeting && !greeting.paired) onUnpaired(greeting);
    else timer = setTimeout(open, RETRY_MS);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  return open;
}
