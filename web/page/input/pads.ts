// Gamepads, which send no events and must be asked. All of them together act as one.

import type { Driver } from "../driver";

interface PadState {
  pressed: Set<number>;
  /** The left stick, from -100 to 100 each way. */
  stick: [x: number, y: number];
}

const AT_REST: PadState = { pressed: new Set(), stick: [0, 0] };
/** A stick that nobody holds wanders this far, and must not keep the game awake. */
const DRIFT = 10;

export function listenToPads(driver: Driver): void {
  let last = AT_REST;
  let isPolling = false;

  const poll = () => {
    const pads = connectedPads();
    const state = stateOf(pads);
    tellChanges(last, state, driver);
    last = state;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => isPolling || poll());
  poll();
}

/** A browser may keep gamepads from a page on plain HTTP, or in a frame. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

function stateOf(pads: Gamepad[]): PadState {
  const pressed = pads.flatMap((pad) => pad.buttons.flatMap((it, at) => (it.pressed ? [at] : [])));
  const sticks = pads
    // Pedals and throttles are gamepads too, and their axes rest anywhere.
    .filter((pad) => pad.mapping === "standard")
    .map(({ axes: [x = 0, y = 0] }): [number, number] => [
      Math.round(100 * x),
      Math.round(100 * y),
    ]);
  const stick = sticks.find((it) => Math.hypot(...it) > DRIFT) ?? AT_REST.stick;
  return { pressed: new Set(pressed), stick };
}

function tellChanges(before: PadState, after: PadState, driver: Driver): void {
  for (const button of new Set([...before.pressed, ...after.pressed])) {
    const isDown = after.pressed.has(button);
    if (isDown !== before.pressed.has(button)) driver.input((it) => it.padButton(button, isDown));
  }
  if (before.stick.join() !== after.stick.join()) driver.input((it) => it.padStick(...after.stick));
}
