import type { ComponentChildren } from "preact";
import { DisplayButton } from "../shell/display/DisplayButton";
import { Icon } from "../shell/Icon";
import { Link, useTitle } from "../shell/router";
import "./night.css";

interface Props {
  title: string;
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export function NightFrame({ title, beside, children }: Props) {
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
      <main class="night">{children}</main>
    </div>
  );
}
