<!-- @component A card's text as signs, cut short after `--lines`. It is drawn for a pale ground. -->
<script lang="ts">
  import type { Sign } from "../../protocol";
  import Signs from "./Signs.svelte";

  interface Props {
    face: { pictogram: Sign[][]; trigger?: Sign[] };
    /** Each effect or term starts a line. */
    stacked?: boolean;
  }
  let { face, stacked = false }: Props = $props();
</script>

<span class={["pictogram clamped", { stacked }]} aria-hidden="true">
  {#if face.trigger?.length}<span class="trigger">
      <Signs signs={face.trigger} />
    </span>{/if}{#each face.pictogram as signs, index (index)}<span class="clause"><Signs {signs} /></span>{/each}
</span>

<style>
  .pictogram {
    color: var(--print);
    line-height: 1.1;
    text-align: center;
  }
  .trigger {
    margin-right: 0.15em;
    padding-right: 0.15em;
    border-right: 1px solid #33291f80;
  }
  .clause + .clause {
    margin-left: 0.3em;
  }
  .stacked .clause {
    display: block;
    margin: 0;
  }
</style>
