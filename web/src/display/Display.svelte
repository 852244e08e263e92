<!-- @component The big screen's page. It follows a table as a spectator, and everything on it grows with the screen. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import CodeForm from "./CodeForm.svelte";
  import DisplayGame from "./DisplayGame.svelte";
  import DisplayLobby from "./DisplayLobby.svelte";
  import StayAwake from "./StayAwake.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  const { table, game } = $derived(client);
  const about = $derived(welcome.games.find(({ name }) => name === table?.game));

  $effect(() => {
    document.documentElement.dataset.bigScreen = "";
    return () => delete document.documentElement.dataset.bigScreen;
  });
</script>

<svelte:head><title>{t("display-title")}</title></svelte:head>

<div class="page">
  {#if !client.code || client.shut}
    <CodeForm {welcome} />
  {:else if table && about}
    <StayAwake />
    {#if table.in_lobby}
      <DisplayLobby {welcome} {about} {table} />
    {:else if game}
      {#key game}<DisplayGame {about} {table} {game} />{/key}
    {/if}
  {/if}
</div>

<style>
  /* A wide screen holds at least 60 by 34 rem, and an upright one 34 by 52. */
  :global(:root[data-big-screen]) {
    font-size: max(100%, min(100vw / 60, 100vh / 34));
  }
  @media (orientation: portrait) {
    :global(:root[data-big-screen]) {
      font-size: max(100%, min(100vw / 34, 100vh / 52));
    }
  }
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
</style>
