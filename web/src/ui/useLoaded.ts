import { useEffect, useState } from "preact/hooks";
import { resultsVersion } from "../store/results";

/** Something read from the store after the first paint, and again whenever results change. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  const version = resultsVersion.value;
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key, version]);
  return loaded?.key === key ? loaded.value : undefined;
}
