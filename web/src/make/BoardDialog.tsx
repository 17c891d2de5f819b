import { t } from "@lingui/core/macro";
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
const TILES = { squares: t`Squares`, hex: t`Hexagons` };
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
    game === draft.game
      ? t`Part of your board will be cut off. Undo brings it back.`
      : t`The board will be cleared. Undo brings it back.`;
  return (
    <Dialog
      title={t`Game and size`}
      cancel={t`Cancel`}
      confirm={{ label: t`Apply`, run: () => editor.change(changed) }}
      onClose={onClose}
    >
      <Select
        label={t`Game`}
        options={DRAFT_GAMES}
        value={game}
        name={(name) => GAMES[name].title}
        choose={(name: Draft["game"]) => setGame(name)}
      />
      <Select label={t`Width`} options={SIDES} value={width} choose={setWidth} />
      <Select label={t`Height`} options={SIDES} value={height} choose={setHeight} />
      <Select
        label={t({ message: "Grid", comment: "Labels a choice between squares and hexagons." })}
        options={Object.keys(TILES) as Tiles[]}
        value={tiles}
        name={(name: Tiles) => TILES[name]}
        choose={setTiles}
      />
      <p class="fine" role="status">
        {loses && loss}
      </p>
    </Dialog>
  );
}
