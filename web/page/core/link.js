// The line to the laptop: one stream of news that mends itself, and messages posted back.

import { redraw, settle, state, stored, toast } from "./store.js";
import { say } from "./words.js";

// The server sends a heartbeat every 5 seconds.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;

const query = new URLSearchParams(location.search);
export const key = query.get("key") ?? stored("localStorage", "key") ?? "";
export const isTelevision = query.has("tv") || query.has("host");
const slot = `token:${key}`;
// A second player on the same device, or the television, must not take over the first player's token.
const tabOnly = query.has("another") || isTelevision;
const tabSlot = `${slot}:${isTelevision ? "tv" : tabOnly}`;
let token = query.get("host") || stored("sessionStorage", tabSlot) || (!tabOnly && stored("localStorage", slot)) || "";
let stream = null;
let retry;
let onNews;

if (query.has("host")) {
  // The laptop's screen may be on the television, where everyone could read the address bar.
  keepToken(token);
  history.replaceState(null, "", `/?key=${encodeURIComponent(key)}&tv`);
}

function keepToken(value) {
  token = value;
  stored("sessionStorage", tabSlot, value);
  if (!tabOnly) stored("localStorage", slot, value);
}

const headers = () => ({ "x-table-key": encodeURIComponent(key), "x-table-token": encodeURIComponent(token) });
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
export async function post(path, message) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS);
  try {
    const request = { method: "POST", headers: headers(), body: JSON.stringify(message), signal: patience.signal };
    return await (await fetch(path, request)).json();
  } catch {
    return { key: "web.not-sent", error: say("web.not-sent") };
  } finally {
    clearTimeout(timer);
  }
}

const CHANGES_THE_SCREEN = ["act", "start", "to-lobby", "give-seat", "admit"];
const onTheirWay = new Set();

/** Whether the table took it. A refusal is shown in the server's own words. */
export async function send(type, fields = {}) {
  const text = JSON.stringify([type, fields]);
  if (onTheirWay.has(text)) return false;
  onTheirWay.add(text);
  if (CHANGES_THE_SCREEN.includes(type)) settle();
  const answer = await post("/send", { type, ...fields });
  onTheirWay.delete(text);
  if (answer.error) toast(answer.error);
  return !answer.error;
}

export async function join(name, returning) {
  const answer = await post("/send", { type: "join", name, returning });
  if (answer.token) {
    keepToken(answer.token);
    stored("localStorage", "name", name);
    connect();
  }
  return answer;
}
