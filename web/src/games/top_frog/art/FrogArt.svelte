<!-- @component A card's frog, for use inside an svg. It sits on the origin; its weight sets its build. -->
<script lang="ts" module>
  export { frogHeight } from "./frogs";
</script>

<script lang="ts">
  import { coatOf } from "./colours";
  import { frogLayers, type FrogLook } from "./frogs";
  import Shapes from "./Shapes.svelte";

  let { frog, hues }: { frog: FrogLook; hues?: Record<string, string> } = $props();
</script>

{#each frogLayers(frog, coatOf(frog.colour, hues)) as [drawing, transform], index (index)}
  <Shapes {drawing} transform={transform || undefined} />
{/each}
