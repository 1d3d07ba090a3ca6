/** Small charts for paper. They are drawn at their real width, so lettering never shrinks. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./chart.css";

const TOP = 18;
const FOOT = 22;
const LETTER = 7;
const INKS = 6;

type Format = (value: number) => string;

function useWidth() {
  const ref = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setWidth((before) => element.clientWidth || before);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, width };
}

/** Round numbers that span `low` to `high` in about four steps. */
function roundTicks(low: number, high: number): number[] {
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, n) => (first + n) * step);
}

interface PlotProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** One for each place along the foot. Those that would crowd are left out. */
  names: string[];
  values: number[];
  format: Format;
  height: number;
  /** Bars stand between the edges, and lines run from edge to edge. */
  inset: boolean;
  marker?: number;
  /** The marked place in words. */
  reading?: string;
  onSelect?: (index: number) => void;
  caption: ComponentChildren;
  children: (x: (index: number) => number, y: (value: number) => number) => ComponentChildren;
}

function Plot(props: PlotProps) {
  const { names, values, format, height, inset, marker, onSelect } = props;
  const { ref, width } = useWidth();
  const ticks = roundTicks(Math.min(0, ...values), Math.max(0, ...values));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const left = 8 + LETTER * Math.max(...ticks.map((tick) => format(tick).length));
  const nameWidth = 8 + LETTER * Math.max(1, ...names.map((name) => name.length));
  const right = width - (inset ? 4 : nameWidth / 2);
  const gap = (right - left) / Math.max(1, names.length - (inset ? 0 : 1));
  const x = (index: number) => left + gap * (index + (inset ? 0.5 : 0));
  const y = (value: number) => TOP + ((high - value) / (high - low)) * (height - TOP - FOOT);
  const least = Math.ceil(nameWidth / gap);
  const every = [1, 2, 5, 10, 20, 50, 100].find((each) => each >= least) ?? least;

  function point(event: PointerEvent & { currentTarget: Element }) {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onSelect?.(Math.max(0, Math.min(names.length - 1, Math.round((across - x(0)) / gap))));
  }

  return (
    <figure class="chart" ref={ref}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={props.label}
        class={onSelect && "chart-tappable"}
        onPointerDown={point}
        onPointerMove={(event) => event.buttons && point(event)}
      >
        {ticks.map((tick) => (
          <g key={tick} class={tick ? "chart-rule" : "chart-rule chart-zero"}>
            <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
            <text x={left - 6} y={y(tick) + 4}>
              {format(tick)}
            </text>
          </g>
        ))}
        {names.map(
          (name, index) =>
            index % every === 0 && (
              <text key={index} x={x(index)} y={height - 6}>
                {name}
              </text>
            ),
        )}
        {marker !== undefined && (
          <line class="chart-marker" x1={x(marker)} x2={x(marker)} y1={y(high)} y2={y(low)} />
        )}
        {props.children(x, y)}
      </svg>
      {onSelect && (
        <input
          type="range"
          class="visually-hidden"
          aria-label={props.label}
          aria-valuetext={props.reading}
          max={names.length - 1}
          value={marker ?? 0}
          onInput={({ currentTarget }) => onSelect(currentTarget.valueAsNumber)}
        />
      )}
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}

export interface Series {
  name: string;
  /** One for each place along the foot. */
  values: number[];
}

interface LineProps {
  label: string;
  series: Series[];
  /** What is written along the foot. Without it, the places are numbered from 0. */
  names?: string[];
  format?: Format;
  /** Values that the scale must reach whatever the data, such as `[0, 1]` for chances. */
  range?: [number, number];
  /** The place to mark. The key then gives each series' value there. */
  marker?: number;
  /** Called for a tap, a drag or an arrow key. */
  onSelect?: (index: number) => void;
  height?: number;
}

export function LineChart(props: LineProps) {
  const { series, marker, format = String, range = [], height = 190 } = props;
  const names = props.names ?? series[0]?.values.map((_, index) => String(index)) ?? [];
  const lines = series.map(({ name, values }, n) => {
    const marked = marker === undefined ? undefined : values[marker];
    const text = marked === undefined ? name : `${name}: ${format(marked)}`;
    return { values, marked, text, ink: `chart-ink-${n % INKS}` };
  });
  const key = lines.map(({ text, ink }, n) => (
    <span key={n} class={`chart-key ${ink}`}>
      <svg viewBox="0 0 24 8" aria-hidden="true">
        <path class="chart-line" d="M1 4h22" />
      </svg>
      {text}
    </span>
  ));
  return (
    <Plot
      {...props}
      {...{ names, format, height }}
      values={[...range, ...series.flatMap(({ values }) => values)]}
      inset={false}
      reading={`${names[marker ?? 0]}: ${lines.map(({ text }) => text).join(", ")}`}
      caption={key}
    >
      {(x, y) =>
        lines.map(({ values, marked, ink }, n) => (
          <g key={n} class={ink}>
            <polyline
              class="chart-line"
              points={values.map((v, i) => `${x(i)},${y(v)}`).join(" ")}
            />
            {marked !== undefined && <circle cx={x(marker ?? 0)} cy={y(marked)} r={4.5} />}
          </g>
        ))
      }
    </Plot>
  );
}

export interface Bar {
  name: string;
  value: number;
  /** The value in words, when the bar is tapped. */
  text?: string;
  tone?: "good" | "bad" | "plain";
}

interface BarProps {
  label: string;
  bars: Bar[];
  format?: Format;
  height?: number;
}

/** Each bar carries its value if there is room, and any bar tells it when tapped. */
export function BarChart({ label, bars, format = String, height = 190 }: BarProps) {
  const [marker, setMarker] = useState<number>();
  const marked = bars[marker ?? -1];
  const reading = marked && (marked.text ?? `${marked.name}: ${format(marked.value)}`);
  const widest = LETTER * Math.max(...bars.map(({ value }) => format(value).length));
  return (
    <Plot
      {...{ label, format, height, marker, reading }}
      names={bars.map(({ name }) => name)}
      values={bars.map(({ value }) => value)}
      inset
      onSelect={setMarker}
      caption={reading ?? <span class="chart-prompt">Tap a bar for its figure.</span>}
    >
      {(x, y) => {
        const gap = x(1) - x(0);
        const width = Math.min(56, gap * 0.76);
        return bars.map(({ value, tone = "plain" }, index) => (
          <g key={index} class={`chart-bar chart-${tone}`}>
            <rect
              x={x(index) - width / 2}
              y={y(Math.max(0, value))}
              width={width}
              height={Math.abs(y(value) - y(0))}
              rx={1.5}
            />
            {widest < gap && (
              <text x={x(index)} y={y(Math.max(0, value)) - 4}>
                {format(value)}
              </text>
            )}
          </g>
        ));
      }}
    </Plot>
  );
}
