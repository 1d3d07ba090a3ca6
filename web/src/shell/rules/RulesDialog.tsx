import type { GameInfo, Section } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { Loaded } from "../Loaded";
import { useFetched } from "../useFetched";
import "./rules.css";

interface Props {
  game: GameInfo;
  load: () => Promise<Section[]>;
  onClose: () => void;
}

export function RulesDialog({ game, load, onClose }: Props) {
  const fetched = useFetched(load, []);
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      <Loaded from={fetched}>
        {(sections) => sections.map((each) => <RulesSection key={each.title} section={each} />)}
      </Loaded>
    </Dialog>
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
