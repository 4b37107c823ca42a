// Each game's module exports `choices(lobby)` and `screen(table)`, and may export `aside(table)`.

import * as amirza from "./games/amirza.js";
import * as detective from "./games/detective.js";
import * as poison from "./games/poison.js";

export const GAMES = { amirza, detective, poison };
