import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView";
import { toBoard, toLines } from "../../play/board";
import { entryPath } from "../../session/dailies";
import type { Game, Help } from "../../session/game";
import { Header } from "../../ui/Header";
import { ShapesHelp } from "./ShapesHelp";

const SHARED_KEYS: [string, string][] = [
  ["R", t`Restart, except on hexagons`],
  [t`Ctrl + Z`, t`Undo`],
  [t`Ctrl + Shift + Z`, t`Redo`],
  [t`+ and −`, t`Zoom a board of small squares in and out`],
  ["0", t`Show the whole board`],
];

const SHARED_QUESTIONS: [string, string][] = [
  [
    t`Can I make small squares larger?`,
    t`Yes. Zoom and move the board with two fingers. With a mouse, hold Ctrl and turn the wheel to zoom, then scroll to move. The button in the corner shows the whole board again.`,
  ],
  [
    t`Does it work offline?`,
    t`Yes, after one full visit: the home page says when. Boards are dealt on your device, so they never run out.`,
  ],
  [
    t`Where is my progress kept?`,
    t`In this browser alone. Settings can export it to a file, to keep safe or to carry to another device.`,
  ],
];

/** For the games that have a pencil, which those from memory do not. */
const PENCIL: Pick<Help, "keys" | "questions"> = {
  keys: [
    ["P", t`Pencil on or off`],
    [t`Shift + arrow, with Pencil`, t`Mark that link, then cross it out, then rub it out`],
    [t`Backspace, with Pencil`, t`Rub out the notes round the square`],
  ],
  questions: [
    [
      t`What is the pencil for?`,
      t`For what you know before a line gets there. Drag to mark links anywhere, or tap between two squares to cross one out. Notes are free. Once a line’s end meets a run of them, turn Pencil off and press the far end to draw along it. Restart keeps your notes. With Pencil on, Clear notes rubs them all out.`,
    ],
  ],
};

export function HelpPage({ game, from }: { game: Game; from: string | null }): JSX.Element {
  const { help, lesson } = game;
  const pencil = game.fromMemory ? { keys: [], questions: [] } : PENCIL;
  return (
    <main class="page prose">
      <Header
        title={t`How to play`}
        subtitle={game.title}
        back={{ href: from ?? `#/${entryPath(game)}`, label: t`Back` }}
      />
      <div class="picture">
        <BoardView
          board={toBoard(lesson.board)}
          lines={toLines(lesson.board, lesson.board.solution ?? [])}
          label={help.picture}
        />
      </div>
      <ul>
        {help.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <div class="buttons">
        <a class="button" href="#/techniques">
          {t`Techniques`}
        </a>
        <a class="button primary" href={`#/${game.name}/learn`}>
          {t`Try a tiny board`}
        </a>
      </div>
      {help.guides?.map(({ title, text, Figure }) => (
        <section key={title}>
          <h2>{title}</h2>
          {text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {Figure && <Figure />}
        </section>
      ))}
      {game.guideBoard && (
        <a class="button primary" href={`#/${game.name}/guide`}>
          {t`Try both in a guided practice`}
        </a>
      )}
      {help.shapes && <ShapesHelp samples={help.shapes} />}
      <h2>{t`Questions`}</h2>
      <div class="card">
        {[...help.questions, ...pencil.questions, ...SHARED_QUESTIONS].map(([question, answer]) => (
          <details key={question}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
      <h2>{t`Keyboard`}</h2>
      <dl class="card keys">
        {[...help.keys, ...pencil.keys, ...SHARED_KEYS].map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </main>
  );
}
