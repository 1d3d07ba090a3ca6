import type { Appearance, Career } from "../../api/types";
import { counted } from "../../parts/format";
import { Settling } from "../../parts/Settling";
import { toast } from "../../parts/Toasts";
import { useAttempt } from "../../parts/useAttempt";
import { partPerson } from "./api";
import { clock, day } from "./words";

function when({ first, last }: Appearance): string {
  return day(first) === day(last)
    ? `${day(first)}, ${clock(first)}`
    : `${day(first)} to ${day(last)}`;
}

/** Those whom History counts as this one person. `onParted` is given one who stays. */
export function Appearances(props: { career: Career; onParted: (stays: string) => void }) {
  const { id, name, appearances } = props.career;
  const { attempt } = useAttempt();
  if (appearances.length < 2) return null;

  async function part(leaving: Appearance) {
    await partPerson(leaving.id);
    const stays = leaving.id === id ? appearances.find((each) => each !== leaving)?.id : id;
    props.onParted(stays ?? id);
    toast(`That ${leaving.name} is now listed apart. You can join them again.`, "friendly");
  }

  return (
    <section class="panel paper">
      <h2>Counted as {name}</h2>
      <p class="fine-print">If one of these was someone else, part them.</p>
      <Settling after={appearances.length}>
        <ul class="history-appearances bare-list" aria-label="Appearances">
          {appearances.map((each) => (
            <li key={each.id}>
              <span class="history-row-text">
                <strong>{each.name}</strong>
                <span class="fine-print">
                  {when(each)} · {counted(each.games, "game")} ·{" "}
                  {each.own_device ? "On a device of their own" : "Known by name only"}
                </span>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`Part ${each.name} of ${when(each)}`}
                onClick={() => attempt(() => part(each))}
              >
                Part
              </button>
            </li>
          ))}
        </ul>
      </Settling>
    </section>
  );
}
