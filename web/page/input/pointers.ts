// The mouse and its wheel, and fingers. The game finds the gestures.

import { placeOf, stage } from "../display";
import type { Driver } from "../driver";
import { leaveNotices } from "../notices";

/** A touchpad scrolls this many pixels for one notch of a wheel. */
const PIXELS_PER_NOTCH = 60;
/** A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_PIXELS_PER_NOTCH = 20;

export function listenToPointers(driver: Driver): void {
  listenToMouse(driver);
  listenToWheel(driver);
  listenToFingers(driver);
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Mouse events, since pointer events say nothing of a second button. They follow a drag anywhere. */
function listenToMouse(driver: Driver): void {
  const onButton = (event: MouseEvent, isDown: boolean) =>
    driver.input((game) => {
      game.pointer(...placeOf(event));
      game.mouseButton(event.button, isDown);
    });
  stage.addEventListener("mousedown", (event) => {
    // Otherwise it would take the focus from the text field, or with the middle button scroll.
    event.preventDefault();
    // That also kept it from taking the focus from a notice, or from a page around this one.
    focus();
    leaveNotices();
    onButton(event, true);
  });
  addEventListener("mouseup", (event) => onButton(event, false));
  addEventListener("mousemove", (event) => driver.input((game) => game.pointer(...placeOf(event))));
}

function listenToWheel(driver: Driver): void {
  /** The part of a notch that has been scrolled but not sent. */
  let scrolled = 0;
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const perNotch = event.ctrlKey ? PINCH_PIXELS_PER_NOTCH : PIXELS_PER_NOTCH;
    const share =
      event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / perNotch : event.deltaY;
    // One click of a wheel is one notch, however far the system would scroll for it.
    scrolled -= Math.max(-1, Math.min(1, share));
    const notches = Math.trunc(scrolled);
    scrolled -= notches;
    if (notches !== 0) driver.input((game) => game.wheel(notches));
  };
  stage.addEventListener("wheel", onWheel, { passive: false });
}

/** A pen counts as a finger. */
function listenToFingers(driver: Driver): void {
  const down = new Set<number>();
  const onPointer = (event: PointerEvent) => {
    const { type, pointerId, pointerType } = event;
    if (pointerType === "mouse") return;
    if (type === "pointerdown") down.add(pointerId);
    if (!down.has(pointerId)) return;
    if (type === "pointerup" || type === "pointercancel") down.delete(pointerId);
    // No mouse events are then made up for it.
    event.preventDefault();
    driver.input((game) => game.touch(pointerId, type, ...placeOf(event)));
  };
  stage.addEventListener("pointerdown", onPointer);
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, onPointer);
  }
  // Whatever `touch-action` says, iOS would zoom on a double tap and show a loupe on a long one.
  for (const type of ["touchstart", "touchend"] as const) {
    const prevent = (event: TouchEvent) => event.cancelable && event.preventDefault();
    stage.addEventListener(type, prevent, { passive: false });
  }
}
