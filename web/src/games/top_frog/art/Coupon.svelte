<!-- @component A hat coupon's ticket, for use inside an svg. It stands on the origin, as a frog does. -->
<script lang="ts">
  import { GOLD, INK, RED, sparkle, WHITE, type Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  const TICKET: Drawing = [
    ["M-38-54h76v16a8 8 0 0 0 0 16v16h-76v-16a8 8 0 0 0 0-16z", GOLD],
    ["M-25-49h50v38h-50z", "#fff3c9", "#b9821a", 1.2],
    ["M-19-20q19-7 38 0-19 9-38 0zM-10-21l-2-22q12-4 24 0l-2 22z", "#454a58"],
    ["M-10.500-28q10 3 21 0l-.5 6q-10 3-20 0z", RED, INK, 1.2],
    [sparkle(31, -55, 8) + sparkle(-33, -5, 6), WHITE, INK, 1.4],
  ];
</script>

<Shapes drawing={TICKET} transform="rotate(-7 0 -30)" />
