import type { ComponentChildren } from "preact";
import { persistently } from "../api/http";
import { getTable } from "../api/routes";
import { showStakesAs } from "../parts/format";
import { useFetched } from "../parts/useFetched";

/** Holds a page about a table back until it is known how stakes show there, so none slips out. */
export function AtTable({ code, children }: { code: string; children: () => ComponentChildren }) {
  const { value, problem } = useFetched(() => persistently(() => getTable(code, [])), [code]);
  if (!value && !problem) return <div class="page felt" />;
  showStakesAs(value?.room.stakes ?? "cents");
  return <>{children()}</>;
}
