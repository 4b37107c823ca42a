// Builds elements, and patches the page to match them. Text only ever becomes a text node, never markup.

const SVG_TAGS = new Set(["svg", "path"]);
const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onerror"];

/** h("button.primary", { onclick }, "text"). A class may be a list; false, null and "" are left out everywhere. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  const { class: more, ...attributes } = children[0]?.constructor === Object ? children.shift() : {};
  const names = [...classes, more].flat().filter(Boolean);
  if (names.length) element.setAttribute("class", names.join(" "));
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value || null;
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (isShown(value) || value === "") element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

const isShown = (value) => value !== false && value !== null && value !== undefined && value !== "";

/** Keeps each element that is still wanted, so that focus, a half-typed word and a screen reader's place survive. */
export function patch(parent, ...children) {
  const wanted = children.flat(Infinity).filter(isShown);
  const spare = [...parent.childNodes];
  const kept = wanted.map((fresh) => {
    const place = spare.findIndex((old) => old.nodeName === fresh.nodeName && identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  spare.forEach((old) => old.remove());
  kept.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

const identity = (node) => node.dataset?.key ?? node.classList?.[0];

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = fresh[name];
  if (old.nodeName === "INPUT" && old.value !== fresh.value) old.value = fresh.value;
  patch(old, [...fresh.childNodes]);
  return old;
}
