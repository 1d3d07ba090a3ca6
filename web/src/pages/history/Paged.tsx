import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "../../api/types";
import { Loaded } from "../../parts/Loaded";
import { useAttempt } from "../../parts/useAttempt";
import { useFetched } from "../../parts/useFetched";

interface Props<T> {
  load: (older: string) => Promise<Page<T>>;
  /** What to say if there is nothing. */
  empty: string;
  children: (items: T[]) => ComponentChildren;
}

/** The newest page of a list, and a button that adds the next. */
export function Paged<T>({ load, empty, children }: Props<T>) {
  const newest = useFetched(() => load(""), []);
  const [added, setAdded] = useState<Page<T>[]>([]);
  const { attempt } = useAttempt();
  return (
    <Loaded from={newest}>
      {(first) => {
        const items = [first, ...added].flatMap((page) => page.items);
        const { older } = added[added.length - 1] ?? first;
        if (items.length === 0) return <p class="panel">{empty}</p>;
        return (
          <>
            {children(items)}
            {older && (
              <button
                type="button"
                class="button"
                onClick={() => attempt(async () => setAdded([...added, await load(older)]))}
              >
                Show older
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
