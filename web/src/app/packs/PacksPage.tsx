import "./packs.css";
import { plural, t } from "@lingui/core/macro";
import { Check, ChevronRight, Ellipsis, Star } from "lucide-preact";
import type { JSX } from "preact";
import { toBoard } from "../../play/board";
import { FACTS, GAME_NAMES } from "../../play/facts";
import { packKey, packPath, setOf } from "../../play/packNames";
import { type Award, COURSE, type PackFacts, starsByNumber } from "../../play/packs";
import { rulesOf } from "../../play/rules";
import { packLabel, packProgress, packTitle, playedSets } from "../../session/packs";
import { awards } from "../../store/progress";
import { packBoards, packIndex } from "../../supply/site";
import { Header } from "../../ui/Header";
import { Problem } from "../../ui/Message";
import { useLoaded } from "../../ui/useLoaded";
import { messageOf } from "../../ui/words";
import { PackGrid } from "./PackGrid";
import { SetActions } from "./SetActions";

function tally(progress: ReadonlyMap<number, boolean> | undefined): {
  solved: number;
  stars: number;
} {
  const all = [...(progress?.values() ?? [])];
  return { solved: all.length, stars: all.filter(Boolean).length };
}

function tallyOf(earned: readonly Award[], name: string): ReturnType<typeof tally> {
  const key = packKey(name);
  return tally(starsByNumber(earned.filter(({ pack }) => pack === key)));
}

function solvedOf(solved: number, count: number): string {
  return t`${solved} of ${count} solved`;
}

function starCount(stars: number): string {
  return plural(stars, { one: "# star", other: "# stars" });
}

function PackLink({ pack, earned }: { pack: PackFacts; earned: Award[] }): JSX.Element {
  const { name, count } = pack;
  const { solved, stars } = tallyOf(earned, name);
  return (
    <a
      class="chip"
      href={`#/packs/${name}`}
      data-status={solved === count ? "solved" : undefined}
      aria-label={`${packTitle(name)}, ${solvedOf(solved, count)}, ${starCount(stars)}`}
    >
      {packLabel(name)}
      <small>
        {solved} / {count}
        {stars > 0 && (
          <>
            <Star aria-hidden="true" />
            {stars}
          </>
        )}
      </small>
    </a>
  );
}

function Sets({ earned }: { earned: Award[] }): JSX.Element {
  const played = useLoaded("sets", playedSets) ?? [];
  return (
    <section class="card set-list">
      <h2>{t`Sets`}</h2>
      <p>{t`A set is a pack of your own boards, which you can send as one link.`}</p>
      {played.map((name) => {
        const [{ solved }, count] = [tallyOf(earned, name), setOf(name)?.boards.length ?? 0];
        return (
          <a key={name} class="card resume" href={`#/${packPath(name)}`}>
            <span>
              <b>{packTitle(name)}</b>
              <small>{solvedOf(solved, count)}</small>
            </span>
            <ChevronRight aria-hidden="true" />
          </a>
        );
      })}
      <a class="button" href="#/make/set">
        {t`Make a set`}
      </a>
    </section>
  );
}

function AllPacks(): JSX.Element {
  const index = useLoaded("index", () => packIndex().catch(messageOf));
  const earned = useLoaded("awards", () => awards.under("")) ?? [];
  const learnt = tallyOf(earned, COURSE).solved;
  return (
    <main class="page">
      <Header title={t`Packs`} subtitle={t`The same boards for everyone`} />
      <a class="card resume" href={`#/packs/${COURSE}`}>
        <span>
          <b>{packTitle(COURSE)}</b>
          <small>
            {t`Learn each technique in turn`}
            {learnt > 0 && ` · ${plural(learnt, { one: "# solved", other: "# solved" })}`}
          </small>
        </span>
        <ChevronRight aria-hidden="true" />
      </a>
      {typeof index === "string" ? (
        <Problem text={index} />
      ) : (
        GAME_NAMES.map((game) => {
          const packs = index?.filter((pack) => pack.game === game) ?? [];
          return packs.length ? (
            <section key={game} class="card" data-game={game}>
              <h2>{FACTS[game].title}</h2>
              <div class="pack-list">
                {packs.map((pack) => (
                  <PackLink key={pack.name} pack={pack} earned={earned} />
                ))}
              </div>
            </section>
          ) : null;
        })
      )}
      {index && <Sets earned={earned} />}
    </main>
  );
}

function OnePack({ pack, from }: { pack: string; from: string | null }): JSX.Element {
  const boards = useLoaded(pack, () => packBoards(pack).catch(messageOf));
  const progress = useLoaded(pack, () => packProgress(pack));
  const { solved, stars } = tally(progress);
  const listed = typeof boards === "object" ? boards : null;
  const paired = listed?.some((board) => rulesOf(toBoard(board)).hasPar);
  return (
    <main class="page">
      <Header
        title={packTitle(pack)}
        subtitle={listed ? `${solvedOf(solved, listed.length)} · ${starCount(stars)}` : "\u00a0"}
        back={
          from === "#/make/set"
            ? { href: from, label: t`Back` }
            : { href: "#/packs", label: t`Packs` }
        }
      />
      {typeof boards === "string" && <Problem text={boards} />}
      {listed && (
        <>
          {progress && <SetActions pack={pack} progress={progress} />}
          <section class="card">
            <PackGrid
              pack={pack}
              numbers={listed.map((_, index) => index + 1)}
              progress={progress}
            />
          </section>
          <p class="fine legend">
            <Ellipsis aria-hidden="true" />{" "}
            {t({ message: "started", context: "key to a board’s mark" })}{" "}
            <Check aria-hidden="true" />{" "}
            {t({ message: "solved", context: "key to a board’s mark" })} <Star aria-hidden="true" />{" "}
            {paired ? t`solved without help, each pair picked up once` : t`solved without help`}
          </p>
        </>
      )}
    </main>
  );
}

export function PacksPage({
  pack,
  from,
}: {
  pack: string | null;
  from: string | null;
}): JSX.Element {
  return pack ? <OnePack pack={pack} from={from} /> : <AllPacks />;
}
