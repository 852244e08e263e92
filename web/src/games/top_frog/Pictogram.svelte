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

<span class={["pictogram", { stacked }]} aria-hidden="true">
  <span class="whole">
    {#if face.trigger?.length}<span class="trigger">
        <Signs signs={face.trigger} />
      </span>{/if}{#each face.pictogram as signs, index (index)}<span class="clause"><Signs {signs} /></span>{/each}
  </span>
</span>

<style>
  /* WebKit's line-clamp counts the lines inside each sign too, so the height is limited instead. */
  .pictogram {
    --most: calc(var(--lines, 3) * 1.1em);
    display: block;
    max-height: var(--most);
    overflow: hidden;
    color: var(--print);
    line-height: 1.1;
    text-align: center;
  }
  .whole {
    position: relative;
    display: block;
  }
  /* It has a height only when the whole is taller than what is shown. */
  .whole::after {
    content: "…";
    position: absolute;
    top: calc(var(--most) - 1.1em);
    right: 0;
    height: clamp(0px, (100% - var(--most) - 0.5em) * 1000, 1.1em);
    overflow: hidden;
    background: var(--paper);
    font-weight: 700;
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
