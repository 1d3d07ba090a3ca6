interface Props {
  /** Rows of cells, the first being the heading. With none, there is no table. */
  rows: string[][];
  class?: string;
}

/** A table whose words come from the server. Each row is named by its first cell. */
export function TextTable({ rows: [heading, ...rows], class: style }: Props) {
  if (!heading) return null;
  return (
    <table class={style}>
      <thead>
        <tr>
          {heading.map((cell, column) => (
            <th key={column} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
