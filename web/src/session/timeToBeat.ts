/** A shared link may carry its sender's time, which the result shows once the board is solved. */
import { readAddress } from "../play/address";
import type { Session } from "./session";

const KEY = "t";

export function withTimeToBeat(address: string, ms: number | undefined): string {
  return ms === undefined ? address : `${address}?${KEY}=${Math.floor(ms / 1000)}`;
}

export function timeToBeatIn(hash: string): number | undefined {
  const seconds = readAddress(hash).query.get(KEY) ?? "";
  return /^\d{1,6}$/.test(seconds) ? 1000 * Number(seconds) : undefined;
}

/** It is saved with the board, so that it outlasts the address. That is no change of the player's. */
export function keepTimeToBeat(session: Session, toBeatMs: number | undefined): Session {
  if (toBeatMs !== undefined) session.attempt.value = { ...session.attempt.peek(), toBeatMs };
  return session;
}
