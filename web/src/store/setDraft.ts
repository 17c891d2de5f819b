/** The set that is being made, and its steps of Undo (the latest first), each as the text of its link. */
import * as v from "valibot";
import { readLocal, write } from "./entries";
import { local } from "./local";

const KEY = "set-draft";
const Schema = v.object({ text: v.string(), undo: v.array(v.string()) });
export type StoredSet = v.InferOutput<typeof Schema>;

export const loadSetDraft = (): StoredSet | null => readLocal(KEY, Schema);
export const saveSetDraft = (draft: StoredSet): boolean => write(KEY, draft);
export const watchSetDraft = (changed: () => void): (() => void) => local.watch(KEY, changed);
