import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "./Header";

/** Says what went wrong, and always offers a way home. */
export function Problem(props: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="message">
      <p role="alert">{props.text}</p>
      <div class="buttons">
        <a class="button" href="#/">
          {t`Go home`}
        </a>
        {props.children}
      </div>
    </div>
  );
}

export function ProblemPage({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="page">
      <Header title={title} />
      <Problem text={text} />
    </main>
  );
}
