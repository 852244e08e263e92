<!-- @component A card's frog, for use inside an svg. It sits on the origin; its weight sets its build. -->
<script lang="ts" module>
  import { frogHeight } from "./frogs";

  export { frogHeight };
</script>

<script lang="ts">
  import { coatOf } from "./colours";
  import { frogLayers, type FrogLook } from "./frogs";
  import Picture from "./Picture.svelte";
  import Shapes from "./Shapes.svelte";

  let { frog, hues }: { frog: FrogLook; hues?: Record<string, string> } = $props();

  // A stack cuts a drawn frog's box off just below the top of its eyes.
  const height = $derived(frogHeight(frog) - 7);
</script>

<Picture image={frog.image} box={[-50, -height, 100, height]}>
  {#each frogLayers(frog, coatOf(frog.colour, hues)) as [drawing, transform], index (index)}
    <Shapes {drawing} transform={transform || undefined} />
  {/each}
</Picture>
