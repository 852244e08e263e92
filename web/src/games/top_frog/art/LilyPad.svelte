<!-- @component What a stack stands on, as wide as its parent: the lily pad, or a stone. -->
<script lang="ts">
  import things from "$art/things.json";
  import { pictureOf } from "../../../shared/pictures.svelte";
  import { drawn, named, SHINE, type Drawing, type Sketch } from "./drawing";
  import Shapes from "./Shapes.svelte";

  /** A lily pad whose `name` is one of ours has an ornament. */
  let { stone = false, name = "", image }: { stone?: boolean; name?: string; image?: string } = $props();

  const ornament = $derived(named<Sketch>(things.ornaments, name));
  const src = $derived(pictureOf(image));

  const STONE: Drawing = [
    ["M9 19Q8 6 44 5q46-1 47 13 1 10-39 11Q10 29 9 19z", "#b4b9ad"],
    ["M19 17q4-6 18-7", "none", SHINE, 3],
  ];
</script>

{#if src}<img {src} alt="" />{:else}<svg viewBox={ornament ? "0 -28 100 59" : "0 0 100 31"} aria-hidden="true">
    <Shapes drawing={stone ? STONE : drawn(things.pad)} line={2.4} />
    {#if ornament}<Shapes drawing={drawn(ornament)} transform="translate(24 -27) scale(1.2)" />{/if}
  </svg>{/if}

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 4 / 3;
    object-fit: contain;
  }
</style>
