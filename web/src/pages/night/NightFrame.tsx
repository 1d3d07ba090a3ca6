import type { ComponentChildren } from "preact";
import { DisplayButton } from "../../parts/DisplayButton";
import { Icon } from "../../parts/Icon";
import { Link, useTitle } from "../../parts/router";
import "./night.css";

interface Props {
  title: string;
  beside?: ComponentChildren;
  /** Stays in sight under the bar, however far the page is scrolled. */
  pinned?: ComponentChildren;
  children: ComponentChildren;
}

export function NightFrame({ title, beside, pinned, children }: Props) {
  useTitle(title);
  return (
    <div class="page felt">
      <header class="top-bar wood">
        <Link to="/" class="button quiet icon" label="Home">
          <Icon name="home" />
        </Link>
        <div class="top-bar-title">
          <h1 class="clipped">{title}</h1>
        </div>
        <DisplayButton />
        {beside}
      </header>
      <div class="night-pinned">{pinned}</div>
      <main class="night">{children}</main>
    </div>
  );
}
