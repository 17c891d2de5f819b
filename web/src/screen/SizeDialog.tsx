import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameFacts, ShapeName } from "../play/facts";
import { type Custom, customName, customOf, sidesFor } from "../play/level";
import { SHAPE_NAMES } from "../session/game";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";

const SHAPES: Record<ShapeName | "plain", [name: string, about: string]> = {
  plain: [t`Rectangle`, t`The usual board.`],
  holes: [SHAPE_NAMES.holes, t`Some squares are not part of the board.`],
  bridges: [SHAPE_NAMES.bridges, t`Two lines cross on a bridge, one over the other.`],
  warps: [SHAPE_NAMES.warps, t`A line can leave by one edge and come in at the other.`],
  hex: [SHAPE_NAMES.hex, t`Each square has six neighbours.`],
};

interface Props {
  game: GameFacts;
  /** The level to start from. */
  level: string;
  choose(level: string): void;
  onClose(): void;
}

/** Picks a size and a shape. */
export function SizeDialog({ game, level, choose, onClose }: Props): JSX.Element {
  const wanted = useSignal<Custom>(customOf(level) ?? { size: [9, 9], shape: null });
  const { shape } = wanted.value;
  const { least = 0, most = 0 } = sidesFor(game, shape) ?? {};
  const sides = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  const size = wanted.value.size.map((side) =>
    Math.min(most, Math.max(least, side)),
  ) as Custom["size"];
  const confirm = {
    label: t({ message: "Deal", comment: "A verb: make a new board." }),
    run: () => choose(customName({ size, shape })),
  };
  return (
    <Dialog title={t`Size and shape`} cancel={t`Cancel`} confirm={confirm} onClose={onClose}>
      {[t`Width`, t`Height`].map((label, index) => (
        <Select
          key={label}
          label={label}
          options={sides}
          value={size[index] ?? least}
          choose={(side) => {
            wanted.value = { shape, size: index ? [size[0], side] : [side, size[1]] };
          }}
        />
      ))}
      <Select<ShapeName | "plain">
        label={t`Shape`}
        options={["plain", ...game.shapes]}
        value={shape ?? "plain"}
        name={(option) => SHAPES[option][0]}
        choose={(option) => {
          wanted.value = { ...wanted.value, shape: option === "plain" ? null : option };
        }}
      />
      <p class="fine">{SHAPES[shape ?? "plain"][1]}</p>
    </Dialog>
  );
}
