import "@fontsource-variable/fredoka/wght.css";
import { mount } from "svelte";
import { guardTaps } from "./access/tapGuard";
import App from "./App.svelte";
import { client } from "./net/client.svelte";
import { Socket } from "./net/socket";
import "./style/tokens.css";
import "./style/page.css";
import "./style/table.css";

if (!document.getElementById("too-old")) {
  guardTaps();
  client.connect((listener) => new Socket(listener));
  mount(App, { target: document.body });
}

if (location.search === "?big") document.documentElement.style.fontSize = "max(16px, min(100vw / 60, 100vh / 34))";
