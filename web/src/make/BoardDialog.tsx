import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../games/games";
import { DRAFT_GAMES, type Draft, LONGEST_SIDE } from "../play/draft";
import { isHexagonal } from "../play/grid";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import type { Editor } from "./editor";
import { blank } from "./edits";
import { reshape } from "./shaping";

const SIDES = Array.from({ length: LONGEST_SIDE }, (_, index) => index + 1);
const TILES = { squares: "Squares", hex: "Hexagons" };
type Tiles = keyof typeof TILES;

export function BoardDialog({ editor, onClose }: { editor: Editor; onClose(): void }): JSX.Element {
  const draft = editor.draft.value;
  const [game, setGame] = useState(draft.game);
  const [width, setWidth] = useState(draft.width);
  const [height, setHeight] = useState(draft.height);
  const [tiles, setTiles] = useState<Tiles>(isHexagonal(draft) ? "hex" : "squares");
  const reshaped = reshape(draft, { width, height, grid: tiles === "hex" ? tiles : undefined });
  const changed = game === draft.game ? reshaped : blank(game, reshaped);
  const loses = (["clues", "walls", "lines", "bridges", "warps"] as const).some(
    (part) => (changed[part]?.flat().length ?? 0) < (draft[part]?.flat().length ?? 0),
  );
  const loss =
    game === draft.game ? "Part of your board will be cut off." : "The board will be cleared.";
  return (
    <Dialog
      title="Game and size"
      cancel="Cancel"
      confirm={{ label: "Apply", run: () => editor.change(changed) }}
      onClose={onClose}
    >
      <Select
        label="Game"
        options={DRAFT_GAMES}
        value={game}
        name={(name) => GAMES[name].title}
        choose={(name: Draft["game"]) => setGame(name)}
      />
      <Select label="Width" options={SIDES} value={width} choose={setWidth} />
      <Select label="Height" options={SIDES} value={height} choose={setHeight} />
      <Select
        label="Grid"
        options={Object.keys(TILES) as Tiles[]}
        value={tiles}
        name={(name: Tiles) => TILES[name]}
        choose={setTiles}
      />
      <p class="fine" role="status">
        {loses && `${loss} Undo brings it back.`}
      </p>
    </Dialog>
  );
}
