import { useRef } from "preact/hooks";
import type { Sheet } from "../api/types";
import { amount } from "./format";
import { ShortName } from "./ShortName";
import { useMeasure } from "./useMeasure";
import { useOutOfSight } from "./useOutOfSight";
import "./sheet.css";

/**
 * If the columns are too many, widens them until a whole number of them fill the sheet. It scrolls
 * from column to column, so its edge never comes to rest within a figure.
 */
function fitColumns(frame: HTMLElement) {
  const scroller = frame.firstElementChild;
  if (!scroller) return;
  frame.removeAttribute("data-paged");
  if (scroller.scrollWidth <= scroller.clientWidth) return;
  const [margin = 0, ...columns] = [...frame.querySelectorAll("thead tr > *")].map(
    (cell) => cell.getBoundingClientRect().width,
  );
  frame.setAttribute("data-paged", "");
  const room = scroller.clientWidth - margin;
  const across = Math.max(1, Math.floor(room / Math.max(...columns)));
  frame.style.setProperty("--margin", `${margin}px`);
  frame.style.setProperty("--column", `${room / across}px`);
}

/** A ruled paper score sheet: a column a player, with the totals at its foot. */
export function SheetTable({ sheet }: { sheet: Sheet }) {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLElement>(null);
  useMeasure(frame, fitColumns, [sheet]);
  const { before, after, recount } = useOutOfSight(scroller, "thead th", [sheet]);

  function turnPage() {
    const box = scroller.current;
    const next = box?.querySelectorAll("thead th")[after ? sheet.columns.length - after : 0];
    if (!box || !next) return;
    const margin = box.querySelector("thead td")?.getBoundingClientRect().right ?? 0;
    box.scrollBy({ left: next.getBoundingClientRect().left - margin });
  }

  const cell = (value: number | null, column: number) => (
    <td key={column} class={value !== null && value < 0 ? "bad" : undefined}>
      {value === null ? "" : amount(value, sheet.unit)}
    </td>
  );
  return (
    <div ref={frame} class="sheet paper">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} aria-label="Score sheet" tabIndex={0} onScroll={recount}>
        <table data-notes={sheet.rows.some((row) => row.note)}>
          <thead>
            <tr>
              <td />
              {sheet.columns.map((_, column) => (
                <th key={column} scope="col">
                  <ShortName names={sheet.columns} seat={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rows.map((row, index) => (
              <tr key={index} class={row.note ? "sheet-noted" : undefined}>
                <th scope="row">
                  {row.label}
                  {row.note && <small>{row.note}</small>}
                </th>
                {row.cells.map(cell)}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              {sheet.totals.map(cell)}
            </tr>
          </tfoot>
        </table>
      </section>
      <div class="sheet-more" aria-hidden="true" onClick={turnPage}>
        <b>{after ? "›" : "‹"}</b>
        <span>{after || before} more</span>
      </div>
    </div>
  );
}
