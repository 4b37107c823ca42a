// A game's page is the folder games/NAME: screen.js, style.css and cover.svg. The server lists the names.
// screen.js exports `screen(table)`, `awaited(view)`, the seats that the game waits for, and `whyOver(table)`.
// It may export `aside(table)` and `isOwnSecret(view, word)`.

export const GAMES = {};

export function loadGames() {
  const load = async (name) => (GAMES[name] = await import(`../games/${name}/screen.js`));
  return Promise.all(document.body.dataset.games.split(" ").filter(Boolean).map(load));
}
