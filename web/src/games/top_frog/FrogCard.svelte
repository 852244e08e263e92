<!-- @component A frog or a coupon, as wide as its parent. Its power is printed only where there is room to read it. -->
<script lang="ts">
  import type { TopFrogCatalogue } from "../../protocol";
  import { COLOURS } from "../../shared/colours";
  import Frog from "../../shared/Frog.svelte";
  import Hat from "./Hat.svelte";

  let { catalogue, card }: { catalogue: TopFrogCatalogue; card: number } = $props();

  const frog = $derived(catalogue.frogs.at(card));
</script>

<span class="frame" aria-hidden="true">
  {#if frog}
    <span class="card" style:background={COLOURS[frog.colour].tint}>
      <b class="weight">{frog.weights.join("/")}</b>
      <b class="points">+{frog.points}</b>
      <span class="art"><Frog colour={frog.colour} size="100%" girth={(frog.weights[0] - 1) / 8} /></span>
      <b class="name">{frog.name}</b>
      <span class="text">{frog.text}</span>
    </span>
  {:else}
    <span class="card coupon">
      <span class="art"><Hat name="Coupon" /></span>
      <b class="name">Hat coupon</b>
    </span>
  {/if}
</span>

<style>
  .frame {
    display: block;
    container-type: inline-size;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    aspect-ratio: var(--shape, 1);
    overflow: hidden;
    padding: 2cqw;
    border: 1.5px solid var(--print);
    border-radius: 9cqw;
    color: var(--print);
    font-size: 13cqw;
    line-height: 1.1;
    text-align: center;
  }
  .coupon {
    background: var(--paper);
    outline: 2px dashed #c98f12;
    outline-offset: -6cqw;
  }
  .art {
    width: 50cqw;
  }
  .weight,
  .points {
    position: absolute;
    top: 3cqw;
    white-space: nowrap;
  }
  /* Shaped like a scale's weight. */
  .weight {
    left: 3cqw;
    padding: 0.1em 0.4em;
    background: var(--print);
    color: #fff;
    font-size: max(11px, 1.15em);
    clip-path: polygon(15% 0, 85% 0, 100% 100%, 0 100%);
  }
  .points {
    right: 4cqw;
    font-size: max(10px, 1em);
  }
  .text {
    display: none;
    font-size: 0.85em;
  }
  @container (width < 4rem) {
    .name {
      display: none;
    }
    .art {
      width: 62cqw;
      margin-top: 18cqw;
    }
  }
  @container (width > 8.5rem) {
    .card {
      font-size: 8.4cqw;
    }
    .card:not(.coupon) .art {
      width: 30cqw;
    }
    .weight {
      font-size: 1.4em;
    }
    .text {
      display: block;
    }
  }
</style>
