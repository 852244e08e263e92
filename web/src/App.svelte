<script lang="ts">
  import { phrase, say, t } from "./i18n/language.svelte";
  import { client } from "./net/client.svelte";
  import { onDevice } from "./net/transport";
  import Floating from "./notices/Floating.svelte";
  import Play from "./play/Play.svelte";
  import Start from "./start/Start.svelte";
  import Backdrop from "./shared/Backdrop.svelte";
  import Banner from "./shared/Banner.svelte";
  import Enlarged from "./shared/Enlarged.svelte";
  import Perch from "./shared/Perch.svelte";
  import { showPictures } from "./shared/pictures.svelte";

  const { welcome, table, game } = $derived(client);
  const about = $derived(welcome?.games.find(({ name }) => name === table?.game));
  const shut = $derived(onDevice && client.page === "screen" ? phrase("page-screen-needs-server") : client.shut);
  const pictures = $derived(client.page === "replay" ? undefined : table?.cards?.pictures);

  $effect(() => (pictures ? showPictures(pictures) : undefined));
  $effect(() => document.querySelector("meta[name=description]")?.setAttribute("content", t("page-description")));
</script>

<!-- The pages that "Play now" doesn't need are fetched when they are wanted, to keep the first load small. -->
{#snippet notLoaded()}
  <main class="panel">
    <div><Perch colour="blue" mood="sad" /></div>
    <h1>{t("page-not-loaded")}</h1>
    <button class="button main" onclick={() => location.reload()}>{t("device-try-again")}</button>
  </main>
{/snippet}

<Backdrop />

{#if client.lost && !onDevice}<Banner urgent text={t("page-server-lost")} />{/if}

{#if welcome && client.page === "replay"}
  {#await import("./replay/Replay.svelte") then { default: Replay }}
    <Replay {welcome} />
  {:catch}{@render notLoaded()}{/await}
{:else if welcome && client.page === "screen" && !onDevice}
  {#await import("./display/Display.svelte") then { default: Display }}
    <Display {welcome} />
  {:catch}{@render notLoaded()}{/await}
{:else if welcome && !client.code && !shut}
  <Start {welcome} />
{:else if shut}
  <main class="panel">
    <div><Perch colour="blue" mood="sad" /></div>
    <h1>{t("page-shut")}</h1>
    <p>{say(shut)}</p>
    <a class="button main" href="#/">{t("page-back-home")}</a>
  </main>
{:else if welcome && about && table?.in_lobby}
  {#await import("./lobby/Lobby.svelte") then { default: Lobby }}
    <Lobby {welcome} {about} {table} />
  {:catch}{@render notLoaded()}{/await}
{:else if welcome && about && table && game}
  {#key game}<Play {welcome} {about} {table} {game} />{/key}
{:else}
  <main class="waiting">
    <div><Perch colour="green" /></div>
    <h1>{t("page-loading")}</h1>
  </main>
{/if}

<Enlarged />
<Floating />

<style>
  main {
    display: grid;
    justify-items: center;
    width: min(24rem, 92vw);
    margin: 20vh auto 0;
    text-align: center;
  }
  main div {
    width: 130px;
  }
  /* A short wait shows nothing. */
  .waiting {
    --sitter: bob 0.4s infinite alternate ease-in-out;
    animation: rise 0.3s 0.4s backwards;
  }
</style>
