import type { ComponentChildren } from "preact";
import { Notice } from "./Notice";
import { useFetched } from "./useFetched";

interface Props<Module> {
  load: () => Promise<Module>;
  children: (module: Module) => ComponentChildren;
}

/** A page whose code is fetched only when someone opens it. */
export function Lazy<Module>({ load, children }: Props<Module>) {
  const { value, problem } = useFetched(load, []);
  if (value) return <>{children(value)}</>;
  if (!problem) return <div class="page felt" />;
  return (
    <Notice title="This page did not load">
      <p>Check the Wi-Fi, and that Game Night is still running.</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Notice>
  );
}
