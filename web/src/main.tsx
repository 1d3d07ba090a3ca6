// Shared styles come first, so that a component's own can override them.
import "./styles/index.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
