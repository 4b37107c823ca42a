// The wording. Every sentence on the page comes from the same catalogues as the terminal's.

const persian = document.documentElement.lang === "fa";
let catalogue = {};

export async function loadWording() {
  catalogue = await (await fetch("/wording.json")).json();
}

export function say(key, values = {}) {
  if (!(key in catalogue)) return missing(key);
  return catalogue[key].replace(/\{(\w+)\}/g, (_, name) => (name in values ? shown(values[name]) : missing(name)));
}

/** The tests see the error, and the game goes on. */
function missing(name) {
  setTimeout(() => {
    throw new Error(`No wording for ${name}`);
  });
  return name;
}

/** `say` for one section of the catalogue. */
export const section = (name) => (entry, values) => say(`${name}.${entry}`, values);

/** Numbers get the language's digits, and lists its comma. */
export function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(persian ? "، " : ", ");
  if (typeof value !== "number") return value;
  const digits = String(Math.abs(value)).replace(/\d/g, (digit) => (persian ? "۰۱۲۳۴۵۶۷۸۹"[digit] : digit));
  return value < 0 ? `\u2066−${digits}\u2069` : digits;
}

export const signed = (number) => (number > 0 ? `\u2066+${shown(number)}\u2069` : shown(number));
