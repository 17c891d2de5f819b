import "./home.css";
import { t } from "@lingui/core/macro";
import {
  ChartColumn,
  GraduationCap,
  LayoutGrid,
  type LucideIcon,
  PencilRuler,
  Printer,
  ScanSearch,
  Settings,
  Timer,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GAMES } from "../../games/games";
import { headerDayLabel } from "../../language/dates";
import { offline } from "../../offline/offline";
import { IconLink } from "../../ui/Header";
import { today } from "../../ui/today";
import { ErasureNotice } from "../ErasureNotice";
import { GameCard } from "./GameCard";
import { Resumes } from "./Resumes";

const OFFLINE = {
  ready: t`Ready to play offline.`,
  saving: t`Saving a copy for offline play…`,
  failed: t`The copy for offline play could not be saved. It will be tried again.`,
  unsupported: t`This browser keeps no copy for offline play here.`,
};

const MORE: [path: string, label: string, icon: LucideIcon][] = [
  ["packs", t`Packs`, LayoutGrid],
  ["zip/trial", t`Time trial`, Timer],
  ["techniques", t`Techniques`, GraduationCap],
  ["make", t`Make`, PencilRuler],
  ["print", t`Print`, Printer],
];

export function HomePage(): JSX.Element {
  useEffect(() => {
    document.title = "Everysquare";
  }, []);
  return (
    <main class="page home">
      <header class="masthead">
        <img src="icons/icon.svg" alt="" width={40} height={40} />
        <hgroup>
          <h1 tabIndex={-1}>Everysquare</h1>
          <p>{headerDayLabel(today.value)}</p>
        </hgroup>
        <IconLink icon={ChartColumn} label={t`Statistics`} href="#/zip/stats" />
        <IconLink icon={Settings} label={t`Settings`} href="#/settings" />
      </header>
      <ErasureNotice />
      <Resumes />
      <div class="games">
        {Object.values(GAMES).map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <a class="button elsewhere" href="#/solve">
        <ScanSearch aria-hidden="true" />
        {t`Stuck elsewhere? Solve from a screenshot`}
      </a>
      <nav class="controls" aria-label={t`More`}>
        {MORE.map(([path, label, Icon]) => (
          <a key={path} class="control" href={`#/${path}`}>
            <Icon aria-hidden="true" />
            {label}
          </a>
        ))}
      </nav>
      <p class="fine" role="status">
        {OFFLINE[offline.value]} {t`No account, no advertising, nothing uploaded.`}
      </p>
    </main>
  );
}
