import type { Section } from "../api/types";
import "./sections.css";

/** A page of prose and tables from the server, such as a game's rules. */
export function Sections({ sections }: { sections: Section[] }) {
  return (
    <>
      {sections.map((each) => (
        <RulesSection key={each.title} section={each} />
      ))}
    </>
  );
}

function RulesSection({ section }: { section: Section }) {
  const [heading, ...rows] = section.table;
  return (
    <section class="rules-section stack">
      <h3>{section.title}</h3>
      {section.paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {heading && (
        <table>
          <thead>
            <tr>
              {heading.map((cell) => (
                <th key={cell} scope="col">
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.join()}>
                {row.map((cell, column) => (
                  <td key={heading[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
