import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PadClient, PadProps } from "../games/screen";
import { useKept } from "../parts/useKept";
import { WhoIsFirst } from "./EntryForm";
import type { PadOutbox } from "./useOutbox";

/** Long enough that the second half of a double tap is not the next player's turn. */
const SETTLE_MS = 300;

interface Props extends PadProps<unknown> {
  pad: PadClient<unknown>;
  code: string;
  begun: boolean;
  outbox: PadOutbox;
  /** Whether a dialog lies over the form. */
  covered: boolean;
}

/** The scorekeeper's form, which starts afresh after each entry. */
export function NextEntry({ pad, view, names, code, begun, outbox, covered }: Props) {
  const [made, setMade] = useState(0);
  const [sending, setSending] = useState(false);
  const [settling, setSettling] = useState(false);
  const [draft, setDraft] = useKept<string[]>(code, "draft", []);
  const busy = useRef(false);
  const stale = outbox.waiting.length > 0;

  const held = sending || covered;
  useLayoutEffect(() => {
    setSettling(true);
    if (held) return;
    const timer = setTimeout(() => setSettling(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [held, made, outbox.waiting[0]?.refused]);

  async function enter(entry: string) {
    if (busy.current) return false;
    busy.current = true;
    setSending(true);
    const taken = await outbox.enter(entry);
    busy.current = false;
    if (taken) {
      if (draft.length > 0) setDraft([]);
      setMade((before) => before + 1);
    }
    setSending(false);
    return taken;
  }

  return (
    <section class="pad-form paper" aria-label="Next entry" aria-busy={settling}>
      {begun || stale ? (
        <pad.Form
          key={made}
          view={view}
          names={names}
          stale={stale}
          draft={[draft, setDraft]}
          enter={enter}
        />
      ) : (
        <WhoIsFirst question={pad.whoIsFirst} names={names} enter={enter} />
      )}
    </section>
  );
}
