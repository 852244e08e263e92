import "@fontsource-variable/fredoka/wght.css";
import { mount } from "svelte";
import App from "./App.svelte";
import "./style/tokens.css";
import "./style/page.css";
import "./style/table.css";

mount(App, { target: document.body });

if (location.search === "?big") document.documentElement.style.fontSize = "max(16px, min(100vw / 60, 100vh / 34))";
