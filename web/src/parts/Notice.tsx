import type { ComponentChildren } from "preact";
import { Link } from "./router";

interface Props {
  title: string;
  wayHome?: boolean;
  children: ComponentChildren;
}

/** A whole page that holds one note. */
export function Notice({ title, wayHome, children }: Props) {
  return (
    <main class="page felt">
      <div class="notice panel paper stack">
        <h1>{title}</h1>
        {children}
        {wayHome && (
          <Link to="/" class="button primary">
            Back to the games
          </Link>
        )}
      </div>
    </main>
  );
}
