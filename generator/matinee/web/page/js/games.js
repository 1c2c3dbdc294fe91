// The games on offer: Matinee's own, and those made of data files that have been dropped on the page.

import { make } from "./dom.js";
import { forgetGame, keepGame, keptGames } from "./shelf.js";

const POSTER_WIDTH = 360; // as in proof.py

/** @type {Listing[]} */
let builtIn = [];
/** @type {Map<string, OwnGame>} */
const own = new Map();

export const everyGame = () => [...builtIn, ...[...own.values()].map(({ listing }) => listing)];

/** Give the files of a game that was dropped. They are blank for one of Matinee's own.
 * @param {string} id */
export const sourceOf = (id) => own.get(id)?.source ?? "";

/** Take in the games that this browser has kept, which another tab may have changed.
 * @param {Listing[]} games Matinee's own. */
export async function loadGames(games = builtIn) {
  builtIn = games;
  for (const game of await keptGames()) own.set(game.listing.id, game);
}

/** @param {OwnGame} game */
export function addGame(game) {
  game.listing.pictures.push(...game.pages.splice(0).map(asPicture));
  own.set(game.listing.id, game);
  return keepGame(game);
}

/** @param {string} pixels In Base64. */
function asPicture(pixels) {
  const bytes = Uint8ClampedArray.from(atob(pixels), (letter) => letter.charCodeAt(0));
  const picture = new ImageData(bytes, POSTER_WIDTH);
  const canvas = make("canvas", { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas.toDataURL();
}

/** Take a game off the first screen, and give it, so that it can be put back.
 * @param {string} id */
export async function removeGame(id) {
  const game = own.get(id);
  own.delete(id);
  await forgetGame(id);
  return game;
}
