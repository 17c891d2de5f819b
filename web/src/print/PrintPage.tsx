import type { JSX } from "preact";
import { Header } from "../ui/Header";

export function PrintPage({ id }: { id: string | null }): JSX.Element {
  return (
    <main class="page">
      <Header title="Print" subtitle={id} />
    </main>
  );
}
