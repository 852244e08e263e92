<script lang="ts">
  import { language, phrase, t } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import { codeIn, HANDOVER, screenAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import { recall, remember } from "../net/storage";
  import { onDevice } from "../net/transport";
  import type { Welcome } from "../protocol";
  import Choice from "../shared/Choice.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import Icon from "../shared/Icon.svelte";
  import Perch from "../shared/Perch.svelte";
  import SettingsButton from "../shared/SettingsButton.svelte";
  import { levelName } from "../shared/words";
  import CarryOn from "./CarryOn.svelte";
  import GameList from "./GameList.svelte";
  import GameTile from "./GameTile.svelte";
  import Mute from "../shared/Mute.svelte";
  import { keepProfile, lastProfile, type Profile } from "../lobby/profile";
  import SeatForm from "../lobby/SeatForm.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  const device = onDevice ? import("../device/device.svelte") : null;

  let code = $state("");
  let opening = false;
  let editing = $state(false);
  let profile = $state(lastProfile());
  const name = $derived(profile.name || t("start-default-name"));

  const levels = $derived(welcome.bots.filter((bot) => !bot.own && bot.name !== "random").map((bot) => bot.name));
  let chosen = $state(recall("bots"));
  const level = $derived(levels.find((each) => each === chosen) ?? levels[0]);

  async function begin(game: string, way: "play" | "learn" | "table") {
    if (opening) return;
    opening = true;
    const how = { play: { bots: [level, level], start: true }, learn: { lesson: true }, table: {} }[way];
    const opened = await client.create({ type: "create", game, name, frog: profile.frog, ...how });
    // An earlier version may have saved a name that is no longer allowed.
    if (!opened && !client.lost && !(await client.ask({ type: "check_name", name }))) editing = true;
    opening = false;
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    const table = HANDOVER.exec(code)?.[0] ?? codeIn(code);
    if (table) location.hash = table;
    else client.say(phrase("start-bad-code"));
  }

  async function save(changed: Profile) {
    if (!(await client.ask({ type: "check_name", name: changed.name }))) return;
    keepProfile((profile = changed));
    editing = false;
  }
</script>

<svelte:head><title>Pondside</title></svelte:head>

<div class="start">
  <header>
    <button class="button quiet me" aria-label={t("start-change-profile", { name })} onclick={() => (editing = true)}>
      <Frog colour={profile.frog} size="32px" /><span>{name}</span>
    </button>
    <div class="title">
      <div class="logo"><Perch colour="green" crowned /></div>
      <h1>Pondside</h1>
      <p>{t("start-motto")}</p>
    </div>
    <div class="tools">
      <LanguageButton />
      <Mute />
      <SettingsButton />
    </div>
  </header>

  <main>
    {#await device then parts}{#if parts}<parts.Unsaved transport={parts.transport} />{/if}{/await}
    <CarryOn {welcome} />
    <div class="games">
      {#each welcome.games as about (about.name)}<GameTile {about} onopen={(way) => begin(about.name, way)} />{/each}
    </div>

    <div class="panel extras">
      <Choice
        label={t("start-bots")}
        choices={levels.map((each): [string, string] => [each, levelName(each)])}
        value={level}
        onchoose={(to) => remember("bots", (chosen = to))}
      />
      {#if !onDevice}<form class="field" onsubmit={join}>
          <label for="code">{t("start-have-code")}</label>
          <div class="row">
            <input
              id="code"
              bind:value={code}
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
            />
            <button class="button">{t("start-join")}</button>
          </div>
        </form>
        <a class="button" href={screenAddress()}><Icon name="screen" />{t("start-big-screen")}</a>{/if}
      <a class="button" href="#/replay"><Icon name="open" />{t("start-open-record")}</a>
    </div>

    <GameList {welcome} />
    {#await device then parts}{#if parts}<parts.Panel transport={parts.transport} />{/if}{/await}
  </main>

  <footer>
    <p>{t("start-credits")}</p>
    {#if language.code !== "en"}<p>{t("language-note")}</p>{/if}
  </footer>
</div>

{#if editing}
  <Dialog title={t("lobby-name-and-frog")} onclose={() => (editing = false)}>
    <SeatForm first={{ ...profile, name }} taken={[]} verb={t("lobby-save")} onsubmit={save} />
  </Dialog>
{/if}

<style>
  .start {
    container: start / inline-size;
    max-width: 70rem;
    margin: 0 auto;
  }
  header {
    display: grid;
    grid-template-columns: minmax(44px, 1fr) auto minmax(132px, 1fr);
    align-items: start;
    padding: 8px;
  }
  .me {
    justify-self: start;
    padding: 0 4px;
  }
  .tools {
    display: flex;
    justify-self: end;
  }
  .title {
    display: grid;
    grid-template-columns: auto auto;
    align-items: end;
    gap: 0 12px;
    padding: clamp(0px, 4vh - 20px, 28px) 0;
  }
  .logo {
    --sitter: bob 0.4s 4 alternate ease-in-out;
    grid-row: span 2;
    width: clamp(72px, 10vw, 116px);
  }
  h1 {
    font-size: min(4.2rem, 9vw);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .title p {
    align-self: start;
    font-size: 1.05rem;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 0 10px;
  }
  .games {
    display: grid;
    gap: inherit;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 10px 1.2rem;
  }
  form .row {
    flex-grow: 1;
  }
  input {
    flex-grow: 1;
    width: 6.5em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  footer {
    width: fit-content;
    max-width: min(46rem, 100% - 20px);
    margin: 18px auto;
    padding: 8px 14px;
    border-radius: 14px;
    background: var(--glass);
    font-size: 0.8rem;
    text-align: center;
  }
  .extras > a {
    flex-grow: 1;
  }
  @container start (width >= 58rem) {
    .extras > a {
      flex-grow: 0;
    }
    .games {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  @container start (width < 42rem) {
    .me span,
    .logo,
    .title p {
      display: none;
    }
    .title {
      display: block;
      align-self: center;
      padding: 0;
    }
    .extras {
      column-gap: 8px;
    }
    .extras > :global(.field) {
      flex: 1 1 100%;
    }
    .extras > a {
      padding-inline: 8px;
    }
  }
</style>
