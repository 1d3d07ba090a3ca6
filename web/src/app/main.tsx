// Shared styles come first, so that a component's own can override them.
import "../styles/index.css";
import "../styles/page.css";
import { render } from "preact";
import { followDisplay } from "../device/display";
import { keepAudioAwake } from "../device/sound";
import { keepFocus } from "../parts/keepFocus";
import { App } from "./App";

// Nothing is drawn until the first render, so the settings are in place for all of it.
followDisplay();
keepAudioAwake();

const root = document.getElementById("app");
if (root) {
  keepFocus(root);
  render(<App />, root);
}
