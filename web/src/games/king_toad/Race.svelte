<!-- @component The King's call: "Ribbit!", the tongue and the count, "Ribbit!". -->
<script lang="ts">
  import Card from "./Card.svelte";
  import KingShape from "./KingShape.svelte";
  import type { Call } from "./race.svelte";

  let { call, number }: { call: Call; number: number } = $props();
</script>

<div class={["race", { go: call.go }]}>
  {#key call.count}
    <svg viewBox="0 0 100 105" aria-hidden="true">
      <KingShape shouting tongue={call.count > 0 && !call.go} />
    </svg>
  {/key}
  <div>
    <p class="cry" aria-live="assertive">{call.go ? "RIBBIT!" : call.count || "Ribbit!"}</p>
    <div class="called" role="img" aria-label="The call is {number}"><Card face={`${number}`} /></div>
  </div>
</div>

<style>
  .race {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    padding: 0.4rem 1rem;
    border-radius: 1.5rem;
    background: #06282866;
    animation: pop 0.2s;
  }
  .go {
    background: var(--gold);
  }
  svg {
    width: calc(var(--card) * 2);
  }
  .cry {
    min-width: 5.4em;
    padding: 0.2rem 0.3rem;
    border-radius: 1rem 1rem 1rem 0;
    background: var(--paper);
    color: var(--print);
    font-size: calc(var(--card) * 0.38);
    font-weight: 800;
    text-align: center;
    white-space: nowrap;
  }
  .called {
    width: calc(var(--card) * 0.85);
    margin: 0.4rem auto 0;
  }
</style>
