import { useState } from "preact/hooks";
import type { Part, Report } from "../../api/types";
import { BarChart, LineChart } from "../../parts/Chart";
import { TextTable } from "../../parts/TextTable";

const percent = (chance: number) => `${Number((chance * 100).toFixed(1))}%`;

export function Headlines({ report }: { report: Report }) {
  return (
    <>
      {report.warning && <p class="odds-warning panel paper">{report.warning}</p>}
      <dl class="odds-headlines">
        {report.headlines.map(({ label, value, note }) => (
          <div key={label} class="panel">
            <dt>{label}</dt>
            <dd class="odds-figure">{value}</dd>
            <dd class="fine-print">{note}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** `rules` is in words, for a sheet that will be read away from the page. */
export function PartSheet({ part, rules }: { part: Part; rules: string }) {
  const [marker, setMarker] = useState(0);
  const { title, bars, curves, printable } = part;
  return (
    <section class={`panel paper stack ${printable ? "odds-card" : ""}`} aria-label={title}>
      <h2>{title}</h2>
      {printable && <p class="odds-card-rules">{rules}</p>}
      {part.paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {bars.length > 0 && <BarChart label={title} bars={bars} format={percent} />}
      {curves && (
        <LineChart
          {...curves}
          label={title}
          format={percent}
          range={[0, 1]}
          marker={marker}
          onSelect={setMarker}
        />
      )}
      {curves && (
        <p class="odds-reading fine-print">
          {curves.axis}: {curves.names[marker]}. Tap the chart for another.
        </p>
      )}
      <TextTable rows={part.table} class="odds-table" />
      {part.footnote && <p class="fine-print">{part.footnote}</p>}
      {printable && (
        <button type="button" class="button" onClick={() => window.print()}>
          Print this card
        </button>
      )}
    </section>
  );
}
