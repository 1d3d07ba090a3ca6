import { Group } from "../../parts/Group";
import type { ListEditorProps } from "../screen";

/** An option that is rows of numbers, with a row's own button to remove it. */
export function ContractsEditor({ items, onChange }: ListEditorProps) {
  const rows = items as number[][];
  const title = "Contracts";
  const shape = { row: "Hand", columns: ["Sets", "Runs"] };
  const noun = shape.row.toLowerCase();
  const set = (at: number, column: number, value: number) =>
    onChange(rows.map((row, r) => row.map((old, c) => (r === at && c === column ? value : old))));
  return (
    <Group class="list-field" label={title}>
      <table>
        <thead>
          <tr>
            <td />
            {shape.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row">
                {shape.row} {at + 1}
              </th>
              {shape.columns.map((name, column) => (
                <td key={name}>
                  <input
                    type="number"
                    inputMode="numeric"
                    min={0}
                    placeholder="0"
                    aria-label={`${name} in ${noun} ${at + 1}`}
                    value={row[column] || ""}
                    onInput={({ currentTarget }) => set(at, column, Number(currentTarget.value))}
                  />
                </td>
              ))}
              <td>
                <button
                  type="button"
                  class="button quiet icon"
                  aria-label={`Remove ${noun} ${at + 1}`}
                  disabled={rows.length === 1}
                  onClick={() => onChange(rows.filter((_, r) => r !== at))}
                >
                  ✕
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" class="button" onClick={() => onChange([...rows, ...rows.slice(-1)])}>
        Add a {noun}
      </button>
    </Group>
  );
}
