<!-- @component The first of the deck's cards that this player has seen, with how many those are. It fills its parent. -->
<script lang="ts" module>
  import type { TopFrogView } from "../../protocol";

  export const knownTop = ({ top }: TopFrogView) => top.flatMap(({ card }) => card ?? []);
</script>

<script lang="ts">
  import Icon from "./art/Icon.svelte";
  import { ICONS } from "./art/signs";
  import FrogCard from "./FrogCard.svelte";
  import type { Scene } from "./types";

  let { view, catalogue }: Omit<Scene, "table"> = $props();

  const known = $derived(knownTop(view));
</script>

<span class="known" aria-hidden="true">
  <FrogCard {catalogue} card={known[0]} />
  <b><span><Icon drawing={ICONS.visible} line={3} /></span>{known.length}</b>
</span>

<style>
  .known {
    position: relative;
    display: block;
    height: 100%;
    border-radius: calc(5 * var(--u));
    outline: 1.5px dashed var(--print);
    animation: flip 0.3s;
  }
  b {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    align-items: center;
    padding: 0 0.15em;
    border-radius: 0.5em;
    background: var(--paper);
    box-shadow: 0 0 0 1px;
    color: var(--print);
    font-size: var(--small);
    line-height: 1;
  }
  b span {
    display: flex;
    width: 1.1em;
  }
</style>
