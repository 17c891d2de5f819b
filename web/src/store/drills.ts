/** How far the player has come through each technique's stock of drills. */
import { readLocal, write } from "./entries";
import { Count } from "./schemas";

/** Players start at different places, so that a second device does not repeat the first. */
const STARTS = 1000;

/** The count of the next drill. It is used up once it has been shown, answered or not. */
export function takeDrillCount(technique: string): number {
  const key = `drills/${technique}`;
  const count = readLocal(key, Count) ?? Math.floor(Math.random() * STARTS);
  write(key, count + 1);
  return count;
}
