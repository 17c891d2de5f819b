/** The page's side of sharing to the installed app. */
import { TAKE_SHARED } from "./names";
import { findWorkers } from "./offline";

/** What was just shared, which the service worker hands over once. An empty share is an empty text. */
export function takeShared(): Promise<string | Blob | null> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    const worker = findWorkers()?.controller;
    if (worker) worker.postMessage(TAKE_SHARED, [port2]);
    else resolve(null);
  });
}
