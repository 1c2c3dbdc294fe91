// Drawing a page of the kit's PDF on a canvas.

import { call } from "./engine.js";

/** @type {WeakMap<HTMLCanvasElement, string>} */
const meantToShow = new WeakMap();

/**
 * Draw a page, unless the canvas has it already or is asked for another in the meantime.
 * @type {(canvas: HTMLCanvasElement, view: View, page: number, width: number, idle?: boolean) => Promise<void>}
 */
export async function draw(canvas, view, page, width, idle = false) {
  const key = `${view.pages[page - 1].key} ${width}`;
  if (meantToShow.get(canvas) === key) return;
  meantToShow.set(canvas, key);
  const wanted = () => meantToShow.get(canvas) === key && canvas.isConnected;
  const pixels = await call("picture", { work: view.work, page, width }, { idle, wanted }).catch((error) => {
    meantToShow.delete(canvas); // so that it is asked for again
    throw error;
  });
  if (!pixels || !wanted()) return;
  const picture = new ImageData(new Uint8ClampedArray(pixels), width);
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  canvas.dataset.shows = key;
}
