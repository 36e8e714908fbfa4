// A phone's Back button, and its swipe from the edge, which a player who swipes makes by chance.
//
// Each touch makes sure that the page has a second entry in the history. Going back from that stays
// on the page, and does what Esc does. Going back again, with no touch between, leaves.

import type { Address } from "../address";
import { stage } from "../display";
import type { Driver } from "../driver";

const [LOWER, UPPER] = ["lower", "upper"];

export function listenToBackButton(driver: Driver, address: Address): void {
  stage.addEventListener("touchend", () => {
    if (history.state === UPPER) return;
    history.replaceState(LOWER, "");
    history.pushState(UPPER, "");
  });
  addEventListener("popstate", ({ state }) => {
    if (state !== LOWER) return;
    // That entry has the address of an earlier moment, which must not be opened.
    address.write();
    driver.input((game) => game.back());
  });
}
