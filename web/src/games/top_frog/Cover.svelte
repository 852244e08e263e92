<script lang="ts">
  import FrogShape from "../../shared/FrogShape.svelte";
  import Hat from "./Hat.svelte";
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <ellipse cx="50" cy="91" rx="42" ry="8" fill="#8fd162" stroke="#22302b" stroke-width="1.5" />
  <g transform="translate(24 44) scale(.52)"><FrogShape colour="purple" girth={1} /></g>
  <g transform="translate(31 16) scale(.38)"><FrogShape colour="pink" girth={0.3} /></g>
  <svg x="37" y="0" width="26" height="23"><Hat name="Party" /></svg>
</svg>
