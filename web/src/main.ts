import "@fontsource-variable/fredoka/wght.css";
import { mount } from "svelte";
import { guardTaps } from "./access/tapGuard";
import App from "./App.svelte";
import { language } from "./i18n/language.svelte";
import { client } from "./net/client.svelte";
import { Socket } from "./net/socket";
import { onDevice } from "./net/transport";
import "./style/tokens.css";
import "./style/page.css";
import "./style/table.css";

async function start(): Promise<void> {
  guardTaps();
  // A table's first message is worded as it arrives, so the catalogue must be there before any connection.
  const [device] = await Promise.all([onDevice && import("./device/device.svelte"), language.start()]);
  if (device) device.start();
  else client.connect((listener) => new Socket(listener));
  mount(App, { target: document.body });
}

if (!document.getElementById("too-old")) start();
