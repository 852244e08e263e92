<script lang="ts">
  import { client } from "./net/client.svelte";
  import Lobby from "./pages/Lobby.svelte";
  import Play from "./pages/Play.svelte";
  import Start from "./pages/Start.svelte";
  import Backdrop from "./shared/Backdrop.svelte";
  import Enlarged from "./shared/Enlarged.svelte";
  import Frog from "./shared/Frog.svelte";
  import Notice from "./shared/Notice.svelte";

  const { welcome, table, game } = $derived(client);
  const about = $derived(welcome?.games.find(({ name }) => name === table?.game));
</script>

<Backdrop />

<div role="alert">
  {#if client.lost}<p class="lost">The server can't be reached. Trying again…</p>{/if}
</div>

{#if welcome && !client.code}
  <Start {welcome} />
{:else if client.shut}
  <main class="panel">
    <Frog colour="blue" size="5rem" mood="sad" />
    <h1>No way in</h1>
    <p>{client.shut}</p>
    <a class="button main" href="./">Back to the pond</a>
  </main>
{:else if welcome && about && table?.in_lobby}
  <Lobby {welcome} {about} {table} />
{:else if welcome && about && table && game}
  {#key game}<Play {welcome} {about} {table} {game} />{/key}
{:else}
  <main class="panel">
    <Frog colour="green" size="5rem" />
    <h1>Hopping over…</h1>
  </main>
{/if}

<Enlarged />
<Notice />

<style>
  main {
    justify-items: center;
    width: min(24rem, 92vw);
    margin: 15vh auto 0;
    text-align: center;
  }
  .lost {
    position: fixed;
    inset: 0 0 auto;
    z-index: 30;
    padding: 0.6rem;
    background: #a32720;
    color: #fff;
    font-weight: 700;
    text-align: center;
  }
</style>
