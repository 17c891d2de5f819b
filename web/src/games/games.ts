import type { GameName } from "../play/board";
import type { Game } from "./game";
import { numberlink } from "./numberlink/numberlink";
import { waypoints } from "./waypoints/waypoints";
import { zip } from "./zip/zip";

export const GAMES: Readonly<Record<GameName, Game>> = { zip, numberlink, waypoints };
