import type { Section } from "../api/types";
import { TextTable } from "./TextTable";
import "./sections.css";

/** A page of prose and tables from the server, such as a game's rules. */
export function Sections({ sections }: { sections: Section[] }) {
  return (
    <>
      {sections.map(({ title, paragraphs, table }) => (
        <section key={title} class="rules-section stack">
          <h3>{title}</h3>
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <TextTable rows={table} />
        </section>
      ))}
    </>
  );
}
