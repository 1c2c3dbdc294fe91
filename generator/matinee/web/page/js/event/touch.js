// Dragging with a finger. Many browsers start no drag from a touch, so this sends the events that a mouse would.

const HOLD = 300; // milliseconds. A finger that moves sooner is scrolling
const EDGE = 60; // pixels. The page scrolls while the finger is this near its top or bottom

/** @type {(target: Element | null, kind: string) => unknown} */
const send = (target, kind) => target?.dispatchEvent(new DragEvent(kind, { bubbles: true, cancelable: true }));

/** @param {HTMLElement} item */
export function dragByTouch(item) {
  let timer = 0;
  /** @type {Element | null} */
  let under = null;
  /** @type {Touch} */
  let finger;
  const isLifted = () => item.classList.contains("lifted");

  const follow = () => {
    if (!isLifted() || !item.isConnected) return;
    const { clientX, clientY } = finger;
    if (clientY < EDGE || clientY > innerHeight - EDGE) scrollBy(0, clientY < EDGE ? -10 : 10);
    look(document.elementFromPoint(clientX, clientY));
    requestAnimationFrame(follow);
  };
  /** @param {Element | null} found */
  const look = (found) => {
    if (found === under) return;
    send(under, "dragleave");
    under = found;
    send(under, "dragover");
  };
  const lift = () => {
    item.classList.add("lifted");
    send(item, "dragstart");
    follow();
  };

  /** @type {Record<string, (event: TouchEvent) => void>} */
  const listeners = {
    touchstart(event) {
      item.draggable = false; // or a browser that has a drag of its own would start that too
      finger = event.touches[0];
      clearTimeout(timer);
      timer = setTimeout(lift, HOLD);
    },
    touchmove(event) {
      finger = event.touches[0];
      if (isLifted()) event.preventDefault();
      else clearTimeout(timer);
    },
    touchend(event) {
      if (isLifted()) send(document.elementFromPoint(finger.clientX, finger.clientY), "drop");
      listeners.touchcancel(event);
    },
    touchcancel() {
      clearTimeout(timer);
      look(null);
      item.classList.remove("lifted");
      item.draggable = true;
      send(item, "dragend");
    },
  };
  for (const [kind, listener] of Object.entries(listeners))
    item.addEventListener(kind, /** @type {EventListener} */ (listener), { passive: false });
  item.oncontextmenu = () => !isLifted();
}
