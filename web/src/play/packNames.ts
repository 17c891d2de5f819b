/** A pack is known by its name. A set is a pack whose name is the text of its link (K3). */
import { type BoardSet, readSet, setCode } from "./sets";

const setsRead = new Map<string, BoardSet | null>();

/** Null for a name that is not a whole set. */
export function setOf(pack: string): BoardSet | null {
  if (!setsRead.has(pack)) {
    try {
      setsRead.set(pack, readSet(pack));
    } catch {
      setsRead.set(pack, null);
    }
  }
  return setsRead.get(pack) ?? null;
}

/** What the keys of all sets start with. */
export const SET_KEY = "set-";

/** What a pack's saves and awards are stored under. A set keeps them when its title changes. */
export function packKey(pack: string): string {
  const set = setOf(pack);
  return set ? SET_KEY + setCode(set.boards) : pack;
}

export function packPath(pack: string): string {
  return `${setOf(pack) ? "set" : "packs"}/${pack}`;
}
