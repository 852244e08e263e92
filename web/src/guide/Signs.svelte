<!-- @component A tip without words, for a child who can't read. -->
<script lang="ts">
  import Card from "../games/king_toad/art/Card.svelte";
  import Icon from "../shared/Icon.svelte";

  let { signs }: { signs: string[] } = $props();

  const DRAWN: Record<string, string | undefined> = {
    race: "M14 1L3 14h7l-2 9 12-14h-8z",
    prize: "M3 20L1 6l6 5 5-8 5 8 6-5-2 14z",
  };
</script>

<div class="signs" aria-hidden="true">
  {#each signs as sign, place (place)}
    {#if sign === "then" || sign === "watch"}
      <Icon name={sign === "then" ? "next" : "eye"} />
    {:else if DRAWN[sign]}
      <svg viewBox="-1 -1 26 26" class={sign}><path d={DRAWN[sign]} /></svg>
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
    width: 44px;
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
  .prize {
    width: 56px;
  }
</style>
