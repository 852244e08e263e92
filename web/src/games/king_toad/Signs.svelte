<!-- @component A tip without words, for a child who can't read. -->
<script lang="ts">
  import Card from "./art/Card.svelte";
  import Toadken from "./art/Toadken.svelte";
  import Icon from "../../shared/Icon.svelte";

  let { signs }: { signs: string[] } = $props();
</script>

<div class="signs" aria-hidden="true">
  {#each signs as sign, place (place)}
    {#if sign === "then" || sign === "watch"}
      <Icon name={sign === "then" ? "next" : "eye"} />
    {:else if sign === "race"}
      <svg viewBox="-1 -1 26 26"><path d="M14 1L3 14h7l-2 9 12-14h-8z" /></svg>
    {:else if sign === "prize"}
      <span class="card"><Toadken /></span>
    {:else if sign !== "no"}
      <span class="card">
        <Card face={sign === "draw" ? null : sign} />
        {#if signs[place - 1] === "no"}<span class="cross"><Icon name="close" /></span>{/if}
      </span>
    {/if}
  {/each}
</div>

<style>
  .signs {
    --icon: 16px;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 1px;
    width: 92px;
    animation: pop 0.2s;
  }
  .card {
    position: relative;
    width: 37px;
  }
  .card:only-child {
    width: 40px;
  }
  .cross {
    --icon: 18px;
    position: absolute;
    right: -3px;
    bottom: -5px;
    padding: 1px;
    border-radius: 50%;
    background: #a32720;
    color: #fff;
  }
  svg {
    width: 34px;
    fill: var(--gold);
    stroke: var(--print);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
</style>
