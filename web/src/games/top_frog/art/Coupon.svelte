<!-- @component A hat coupon's ticket, for use inside an svg. It stands on the origin, as a frog does. -->
<script lang="ts">
  import things from "$art/things.json";
  import { drawn } from "./drawing";
  import Shapes from "./Shapes.svelte";
</script>

<Shapes drawing={drawn(things.coupon)} transform="rotate(-7 0 -30)" />
