// The line to the laptop: one stream of news that mends itself, and messages posted back.

import { headers, hostToken, keepToken, key } from "./identity.js";
import { clearError, guardTap, redraw, state, stored, toast } from "./store.js";
import { say } from "./words.js";

// The server sends a heartbeat every 5 seconds.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;

let stream = null;
let retry;
let onNews;

export const withKey = (path) => `${path}?key=${encodeURIComponent(key)}`;

function hangUp() {
  clearTimeout(retry);
  stream?.abort();
  stream = null;
}

/** Calls `listener` with each piece of news, for as long as the page is open. */
export function listen(listener) {
  onNews = listener;
  // A locked phone's connection dies without a word, and a browser allows a site only six of them.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : connect()));
  window.addEventListener("online", connect);
  connect();
}

async function connect() {
  hangUp();
  const mine = (stream = new AbortController());
  let silence;
  const stillThere = () => {
    clearTimeout(silence);
    silence = setTimeout(() => mine.abort(), SILENCE_MS);
  };
  let link = "lost";
  try {
    stillThere();
    const response = await fetch("/events", { headers: headers(), signal: mine.signal });
    if (response.ok) {
      stored("localStorage", "key", key);
      await readEvents(response.body.getReader(), stillThere);
    } else if (response.status !== 429) {
      state.refusal = (await response.json()).error;
      link = "refused";
    }
  } catch {
    // However the line broke, the cure is the same.
  }
  clearTimeout(silence);
  if (stream !== mine) return;
  state.link = link;
  retry = setTimeout(connect, link === "lost" ? RETRY_MS : 5 * RETRY_MS);
  redraw();
}

async function readEvents(reader, stillThere) {
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    stillThere();
    const messages = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = messages.pop();
    for (const message of messages.filter((text) => text.startsWith("data: "))) {
      // Outside this function's caller, so that a fault in drawing is not mistaken for a broken line.
      queueMicrotask(() => onNews(JSON.parse(message.slice("data: ".length))));
    }
  }
}

/** The answer, or { key, error } if it was refused or never came. */
export async function post(path, message, token) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS);
  try {
    const request = { method: "POST", headers: headers(token), body: JSON.stringify(message), signal: patience.signal };
    return await (await fetch(path, request)).json();
  } catch {
    return { key: "web.not-sent", error: say("web.not-sent") };
  } finally {
    clearTimeout(timer);
  }
}

const CHANGES_THE_SCREEN = ["act", "start", "to-lobby", "give-seat", "admit", "take-over"];
const onTheirWay = new Set();

/** Whether the table took it. A refusal is shown in the server's own words. */
export async function send(type, fields = {}) {
  const text = JSON.stringify([type, fields]);
  if (onTheirWay.has(text)) return false;
  onTheirWay.add(text);
  clearError();
  if (CHANGES_THE_SCREEN.includes(type)) guardTap();
  const answer = await post("/send", { type, ...fields });
  onTheirWay.delete(text);
  if (answer.error) toast(answer.error);
  return !answer.error;
}

export function sitAs(token) {
  keepToken(token);
  connect();
}

/** On the computer's own window the host's key vouches for whoever joins. */
export async function join(name, returning) {
  const answer = await post("/send", { type: "join", name, returning }, hostToken || undefined);
  if (answer.token) {
    stored("localStorage", "name", name);
    sitAs(answer.token);
  }
  return answer;
}
