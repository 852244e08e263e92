<!-- @component A tower of frogs on the lily pad, in a hat. -->
<script lang="ts">
  import FrogArt from "./art/FrogArt.svelte";
  import Hat from "./art/Hat.svelte";
  import { GNAT } from "./art/icons";
  import LilyPad from "./art/LilyPad.svelte";
  import Reeds from "./art/Reeds.svelte";
  import Shapes from "./art/Shapes.svelte";
</script>

<svg viewBox="-33 0 266 200" aria-hidden="true">
  <svg x="8" y="96" width="54" height="90"><Reeds /></svg>
  <svg x="36" y="158" width="132" height="41"><LilyPad /></svg>
  <g transform="translate(98 184)"><FrogArt frog={{ name: "Grumbler", colour: "purple", weights: [9] }} /></g>
  <g transform="translate(101 120) rotate(5) scale(.9)">
    <FrogArt frog={{ name: "Groom", colour: "green", weights: [5] }} />
  </g>
  <g transform="translate(103 70) rotate(-7) scale(.8)">
    <FrogArt frog={{ name: "Acrobat", colour: "pink", weights: [2] }} />
    <svg x="-23" y="-85" width="46" height="39"><Hat name="Crown" /></svg>
  </g>
  <path d="M176 112q16-16 0-22-12 0-6 8 14 2 0-30" fill="none" stroke="#33291f" stroke-dasharray="2 4" opacity=".6" />
  <Shapes drawing={GNAT} transform="translate(150 46) rotate(-15) scale(.65)" />
</svg>
