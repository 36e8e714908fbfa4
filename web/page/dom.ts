// Small things that several parts of the page need.

/** The path of the site's folder. Several copies of the site on one origin are told apart by it. */
export const FOLDER = new URL(".", location.href).pathname;

/** An element of `index.html`. */
export function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}

/** An address from which a worker or a worklet can load `code`. */
export function scriptAddress(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** Whether the player has just pressed, clicked or tapped, as a browser demands for some things. */
export function isInGesture(): boolean {
  return navigator.userActivation.isActive;
}
