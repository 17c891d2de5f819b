/** The row of controls under the editor's board. */
import { t } from "@lingui/core/macro";
import {
  Check,
  Eye,
  EyeOff,
  Footprints,
  Play,
  Redo2,
  Repeat,
  Share2,
  Undo2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { Control } from "../ui/Control";
import type { Controller } from "./controller";
import { Stepper } from "./Walkthrough";

export function Controls({
  controller,
  share,
}: {
  controller: Controller;
  share(): void;
}): JSX.Element {
  const { editor, assistant } = controller;
  const [walk, proposal] = [assistant.walk.value, assistant.proposal.value];
  if (walk) return <Stepper walk={walk} analysis={assistant} />;
  if (proposal) {
    return (
      <div class="controls">
        <Control label={t`Decline`} icon={X} run={() => assistant.close()} />
        <Control
          label={t`Other answer`}
          icon={Repeat}
          off={assistant.answers.value.length < 2}
          run={() => assistant.swapAnswers()}
        />
        <Control
          label={t`Accept`}
          icon={Check}
          primary
          run={() => {
            editor.change(proposal.draft);
            assistant.close();
          }}
        />
      </div>
    );
  }

  const { undo, redo } = editor.history.value;
  const verdict = assistant.verdict.value;
  const shown = assistant.showsAnswer.value;
  // While the answer is being drawn the clues are out of sight, and these are all about them.
  const drawing = editor.tool.value === "answer";
  const off = !verdict || assistant.job.value !== null || drawing;
  const solvable = assistant.solutions.value.length ? !drawing : !off && verdict.status !== "none";
  return (
    <div class="controls">
      <Control
        label={t`Undo`}
        icon={Undo2}
        off={!undo.length}
        run={() => controller.travel("undo")}
      />
      <Control
        label={t`Redo`}
        icon={Redo2}
        off={!redo.length}
        run={() => controller.travel("redo")}
      />
      <Control
        label={shown ? t`Hide answer` : t`Solve`}
        icon={shown ? EyeOff : Eye}
        off={!shown && !solvable}
        run={() => assistant.solve()}
      />
      <Control label={t`Explain`} icon={Footprints} off={off} run={() => assistant.explain()} />
      <Control label={t`Share`} icon={Share2} off={off} run={share} />
      <Control
        label={t`Play`}
        icon={Play}
        primary={verdict?.status === "unique"}
        off={off}
        run={() => verdict && controller.opener.play(verdict.id)}
      />
    </div>
  );
}
