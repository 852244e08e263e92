<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import GameList from "./GameList.svelte";
  import { lastProfile } from "./profile";

  let { welcome }: { welcome: Welcome } = $props();

  let code = $state("");
  let opening = $state(false);

  async function open(game: string, start: boolean) {
    const { name, frog } = lastProfile();
    opening = true;
    await client.create({
      type: "create",
      game,
      name: name || "Hopper",
      frog,
      bots: start ? ["normal", "normal"] : [],
      start,
    });
    opening = false;
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    location.hash = code.split("#").at(-1)?.trim() ?? "";
  }
</script>

<svelte:head><title>Pondside</title></svelte:head>

<header>
  <Frog colour="green" size="4.5rem" />
  <div class="title">
    <h1>Pondside</h1>
    <p>Three frog games, for friends and bots.</p>
  </div>
</header>

<main>
  <div class="games">
    {#each welcome.games as { name, title, summary } (name)}
      {const { Cover, suits } = $derived(LOOKS[name])}
      <section class="panel game" aria-label={title}>
        <div class="cover"><div><Cover /></div></div>
        <div>
          <h2>{title}</h2>
          <p>{summary}</p>
          <p class="soft">{suits}</p>
        </div>
        <div class="row">
          <button class="button main" disabled={opening} onclick={() => open(name, true)}>Play now</button>
          <button class="button" disabled={opening} onclick={() => open(name, false)}>Set up a table</button>
        </div>
      </section>
    {/each}
  </div>

  <form class="panel" onsubmit={join}>
    <div class="field">
      <label for="code"><b>Have a table's code?</b></label>
      <div class="row">
        <input
          id="code"
          bind:value={code}
          required
          size="8"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
        />
        <button class="button">Join</button>
      </div>
    </div>
  </form>

  <GameList {welcome} />
</main>

<footer class="soft">
  An unofficial edition. King Toad is by Garrett J. Donner, Brian S. Spence and Michael S. Steer (Gamewright). Toad is
  by Richard Smith. Top Frog is by Eric Yadvish (Yadco Games); most of its cards here are our own design, and each says
  so when enlarged.
</footer>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 1rem;
    padding: min(4vw, 2.5rem) 1rem min(7vw, 3.5rem);
    border-radius: 0 0 50% 50% / 0 0 2.5rem 2.5rem;
    background: linear-gradient(var(--deep), var(--water));
  }
  .title {
    flex: 0 1 min(20rem, 62vw);
  }
  h1 {
    font-size: clamp(2rem, 6vw, 3.2rem);
    line-height: 1.1;
  }
  header p {
    font-size: min(1rem, 3.5vw);
  }
  main,
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 66rem;
    margin: 0 auto;
    padding: 1rem;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 1rem;
  }
  .game {
    grid-template: auto 1fr auto / minmax(0, 1fr);
  }
  h2 {
    font-size: 1.5rem;
  }
  .cover {
    display: grid;
    place-items: center;
    padding: 0.6rem;
    border-radius: 0.8rem;
    background: radial-gradient(#56b7b4, var(--water));
  }
  .cover div {
    width: min(11rem, 100%);
  }
  .game .button {
    flex: 1 1 auto;
  }
  input {
    text-transform: uppercase;
  }
  @media (width < 42rem) {
    .game {
      grid-template: auto auto / 30% minmax(0, 1fr);
    }
    .game .row {
      grid-column: 1 / -1;
    }
    .game p {
      font-size: 0.9rem;
    }
  }
</style>
