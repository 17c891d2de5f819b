import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { applyUpdate, startOffline, updateReady } from "../offline/offline";
import { exitFullscreen } from "../screen/fullscreen";
import { localTrouble } from "../store/local";
import { tidySaves } from "../store/saves";
import { Announcer } from "../ui/Announcer";
import { CopyByHand } from "../ui/clipboard";
import { ProblemPage } from "../ui/Message";
import { messageOf } from "../ui/words";
import { HomePage } from "./home/HomePage";
import { lazyPage } from "./lazy";
import { ArchivePage } from "./pages/ArchivePage";
import { HelpPage } from "./pages/HelpPage";
import { PlayPage } from "./pages/PlayPage";
import { SettingsPage } from "./pages/SettingsPage";
import { StatsPage } from "./pages/StatsPage";
import { StorageWarning } from "./StorageWarning";
import { type Visit, visit } from "./visit";

/** Big downloads wait this long after the first screen, so that they never hold it up. */
const SETTLE_MS = 800;
let settled = false;

function settle(): void {
  if (settled) return;
  settled = true;
  setTimeout(() => {
    startOffline();
    void tidySaves();
  }, SETTLE_MS);
}

const MakePage = lazyPage(async () => (await import("../make/MakePage")).MakePage);
const SolvePage = lazyPage(async () => (await import("../solve/SolvePage")).SolvePage);
const PrintPage = lazyPage(async () => (await import("../print/PrintPage")).PrintPage);
const SetMaker = lazyPage(async () => (await import("../sets/SetMaker")).SetMaker);
const TechniquesPage = lazyPage(
  async () => (await import("./course/TechniquesPage")).TechniquesPage,
);
const CourseEnd = lazyPage(async () => (await import("./course/CourseEnd")).CourseEnd);
const DrillPage = lazyPage(async () => (await import("./drill/DrillPage")).DrillPage);
const PacksPage = lazyPage(async () => (await import("./packs/PacksPage")).PacksPage);
const TrialPage = lazyPage(async () => (await import("./trial/TrialPage")).TrialPage);

function Page({ route, from, trail = [], day, count, refocus }: Visit): JSX.Element | undefined {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const kept =
      refocus && document.querySelector<HTMLElement>(`[aria-label="${CSS.escape(refocus)}"]`);
    if (kept) kept.focus();
    if (route.page === "play") return;
    exitFullscreen();
    if (count && !kept) document.querySelector("h1")?.focus({ preventScroll: true });
    settle();
  }, []);
  // A new version comes in by a reload, so only where that can interrupt nothing.
  const idle = ["home", "start", "archive", "stats"].includes(route.page);
  // Nor while progress is held in memory alone, which a reload would lose.
  const update = idle && updateReady.value && !localTrouble.value;
  useEffect(() => {
    if (update) applyUpdate();
  }, [update]);

  if (error) {
    const problem = messageOf(error);
    return (
      <ProblemPage title={t`Something broke`} text={t`This page could not be shown: ${problem}`} />
    );
  }
  switch (route.page) {
    case "home":
      return <HomePage />;
    case "play":
      return <PlayPage slot={route.slot} from={from} openedOn={day} onSettled={settle} />;
    case "start":
      return route.game.Start && <route.game.Start game={route.game} />;
    case "archive":
      return <ArchivePage game={route.game} level={route.level} month={route.month} />;
    case "help":
      return <HelpPage game={route.game} from={from} />;
    case "stats":
      return <StatsPage game={route.game} level={route.level} from={from} />;
    case "settings":
      return <SettingsPage from={from} />;
    case "techniques":
      return <TechniquesPage {...route} from={from} trail={trail} />;
    case "course-end":
      return <CourseEnd />;
    case "drill":
      return <DrillPage {...route} trail={trail} />;
    case "packs":
      return <PacksPage pack={route.pack} from={from} />;
    case "trial":
      return <TrialPage game={route.game} />;
    case "solve":
      return <SolvePage />;
    case "make":
      return <MakePage id={route.id} />;
    case "print":
      return <PrintPage id={route.id} set={null} from={from} />;
    case "make-set":
      return <SetMaker text={route.set} from={from} />;
    case "print-set":
      return <PrintPage id={null} set={route.set} from={from} />;
    case "problem":
      return <ProblemPage title={t`Not found`} text={route.text} />;
  }
}

export function App(): JSX.Element {
  return (
    <>
      <StorageWarning key={`warning ${visit.value.count}`} />
      <Page key={visit.value.count} {...visit.value} />
      <Announcer />
      <CopyByHand />
    </>
  );
}
