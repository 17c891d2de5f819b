/** Ticks and stars in the packs, and the results of time trials and climbs. Like results, they are only ever added. */
import * as v from "valibot";
import type { ClimbResult } from "../play/climb";
import type { Award } from "../play/packs";
import type { TrialResult } from "../play/trial";
import { dataOf, type Entries, readAll, type Schema, tidy, write } from "./entries";
import { keepStorage, resultsChanged } from "./results";
import { Count, Game, Word } from "./schemas";

/** Entries whose keys say all that matters of them, so that two tabs or devices cannot clash. */
export class Collection<T> {
  constructor(
    private readonly prefix: string,
    readonly schema: Schema<T>,
    private readonly pathOf: (item: T) => string,
  ) {}

  keyOf(item: T): string {
    return this.prefix + this.pathOf(item);
  }

  add(item: T): void {
    write(this.keyOf(item), item);
    resultsChanged();
    void tidy(this.prefix, 0);
    keepStorage();
  }

  read(path = ""): Promise<Entries<T>> {
    return readAll(this.prefix + path, this.schema);
  }

  async under(path: string): Promise<T[]> {
    return dataOf(await this.read(path));
  }
}

export const awards = new Collection<Award>(
  "award/",
  v.object({ pack: Word, number: Count, star: v.boolean() }),
  ({ pack, number, star }) => `${pack}/${number}/${star ? "star" : "tick"}`,
);

export const trials = new Collection<TrialResult>(
  "trial/",
  v.object({ uid: Word, game: Game, minutes: Count, solved: Count }),
  ({ game, uid, solved }) => `${game}/${uid}/${solved}`,
);

export const climbs = new Collection<ClimbResult>(
  "climb/",
  v.object({ uid: Word, game: Game, span: Count, at: Count }),
  ({ game, uid, span }) => `${game}/${uid}/${span}`,
);
