import type { JSX } from "preact";
import { Header } from "../ui/Header";

export function MakePage({ id }: { id: string | null }): JSX.Element {
  return (
    <main class="page">
      <Header title="Make a board" subtitle={id} />
    </main>
  );
}
