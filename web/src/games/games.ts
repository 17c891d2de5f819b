import type { GameName } from "../play/facts";
import type { PlayableGame } from "../screen/context";
import { numberlink } from "./numberlink/numberlink";
import { waypoints } from "./waypoints/waypoints";
import { zip } from "./zip/zip";

export const GAMES: Readonly<Record<GameName, PlayableGame>> = { zip, numberlink, waypoints };
