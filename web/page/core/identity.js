// Who this tab is: the shared view, or one of the players who use this device.

import { stored } from "./store.js";

const query = new URLSearchParams(location.search);
export const key = query.get("key") ?? stored("localStorage", "key") ?? "";
export const isTelevision = (query.has("tv") || query.has("host")) && !query.has("play");
export const isAnotherPlayer = query.has("another");
export const hostToken = query.get("host") ?? stored("sessionStorage", `host:${key}`) ?? "";
export const linkTo = (rest = "") => `/?key=${encodeURIComponent(key)}${rest}`;

// The device's first player has the plain slot. Every player also has one by name, which outlasts their tab.
const slot = `token:${key}`;
const tabSlot = `${slot}:${isAnotherPlayer}`;
const slotOf = (name) => `${slot}:name:${name}`;
export const tokenOf = (name) => stored("localStorage", slotOf(name));

const deviceToken = isAnotherPlayer ? tokenOf(query.get("another")) : stored("localStorage", slot);
let token = isTelevision ? hostToken : stored("sessionStorage", tabSlot) || deviceToken || "";

if (query.has("host")) {
  // The laptop's screen may be on the television, where everyone could read the address bar.
  stored("sessionStorage", `host:${key}`, hostToken);
  history.replaceState(null, "", linkTo(isTelevision ? "&tv" : ""));
}

export function keepToken(value) {
  token = value;
  stored("sessionStorage", tabSlot, value);
  if (!isAnotherPlayer) stored("localStorage", slot, value);
}

export const rememberSeat = (name) => stored("localStorage", slotOf(name), token);
export const forgetSeat = (name) => stored("localStorage", slotOf(name), "");

export const headers = (sender = token) => ({
  "x-table-key": encodeURIComponent(key),
  "x-table-token": encodeURIComponent(sender),
});
