import { t } from "@lingui/core/macro";
import type { ComponentType, JSX } from "preact";
import { ProblemPage } from "../ui/Message";
import { useLoaded } from "../ui/useLoaded";

/** A page that is fetched only when opened, to keep a first game's download small. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | undefined {
  return function LazyPage(props) {
    const Loaded = useLoaded("page", () => load().catch(() => null));
    if (Loaded === null)
      return (
        <ProblemPage
          title={t`Not loaded`}
          text={t`This page could not be fetched. Reload once you are online.`}
        />
      );
    return Loaded && <Loaded {...props} />;
  };
}
