// Shared styles come first, so that a component's own can override them.
import "./styles/index.css";
import "./shell/shell.css";
import { render } from "preact";
import { keepFocus } from "./parts/keepFocus";
import { App } from "./shell/App";
import { followDisplay } from "./shell/display/display";

// Nothing is drawn until the first render, so the settings are in place for all of it.
followDisplay();

const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
