// The page's end of the service worker, `workers/service.ts`.

import { create } from "./dom";
import { notify } from "./notices";
import { WORDS } from "./words";

/** Plain HTTP and some private windows have no service workers. The game then needs its server. */
export async function keepOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data: version }) => {
      if (document.querySelector("meta[name=version]")?.getAttribute("content") === version) return;
      const reload = () => location.reload();
      notify("newVersion", create("button", { textContent: WORDS.reload, onclick: reload }));
    };
    if (!navigator.onLine) return;
    const registration = await workers.register("service-worker.js");
    await registration.update();
  } catch (error) {
    console.info(`not kept for offline play: ${error}`);
  }
}
