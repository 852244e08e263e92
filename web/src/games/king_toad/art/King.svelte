<!-- @component The King on his lily pad, as wide as his parent. When he calls, his tongue takes a fly for each count. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { range } from "../../../shared/words";
  import Fly from "./Fly.svelte";
  import KingShape from "./KingShape.svelte";

  interface Props extends ComponentProps<typeof KingShape> {
    flies?: number;
    eaten?: number;
    /** He holds still, as in a picture. */
    posed?: boolean;
  }
  let { mood = "smug", gaze, flies = 0, eaten = 0, posed = false }: Props = $props();

  /** Where each fly hovers, and how the tongue curls on its way there. */
  const FLIES = [
    { at: "-104 128", curl: "C-10 170-60 180-104 128" },
    { at: "104 128", curl: "C10 170 60 180 104 128" },
    { at: "-100 40", curl: "C-20 160-120 130-100 40" },
    { at: "100 40", curl: "C20 160 120 130 100 40" },
  ];
</script>

<svg viewBox="-122 -14 244 232" class={{ posed }} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <ellipse cy="192" rx="120" ry="25" fill="none" stroke="#fff" stroke-width="2" opacity=".25" />
  <path
    d="M52 206L44 196 76 202C128 192 118 166 0 166S-130 204-40 210Q10 213 52 206z"
    fill="#4f9f4a"
    stroke="#33291f"
    stroke-width="3"
  />
  <g class="body" data-mood={mood}><KingShape {mood} {gaze} /></g>
  {#each range(flies).slice(eaten) as fly (fly)}
    <g transform="translate({FLIES[fly].at})"><g class="fly" style:animation-delay="{fly * -70}ms"><Fly /></g></g>
  {/each}
  {#if mood === "tongue" && eaten}
    {#key eaten}
      {const { at, curl } = $derived(FLIES[eaten - 1])}
      <g class="tongue" fill="none">
        <path d="M0 104{curl}" pathLength="1" stroke="#33291f" stroke-width="25" />
        <path d="M0 104{curl}" pathLength="1" stroke="#ff8fa6" stroke-width="19" />
        <path d="M0 104{curl}" pathLength="1" stroke="#e0607e" stroke-width="2.5" />
      </g>
      <g transform="translate({at})"><g class="caught"><Fly /></g></g>
    {/key}
  {/if}
</svg>

<style>
  svg {
    overflow: visible;
  }
  .posed g {
    animation: none;
  }
  .body {
    transform-origin: 0 195px;
  }
  [data-mood="ribbit"],
  [data-mood="roar"] {
    animation: croak 0.35s ease-out;
  }
  [data-mood="puffed"] {
    animation: quiver 0.09s infinite alternate;
  }
  [data-mood="laughing"] {
    animation: croak 0.3s 6;
  }
  .fly {
    animation: hover 0.22s infinite alternate ease-in-out;
  }
  .tongue {
    stroke-dasharray: 1 2;
    animation: flick 0.44s ease-in-out forwards;
  }
  .caught {
    animation: gulp 0.44s forwards;
  }
  @keyframes croak {
    35% {
      scale: 0.95 1.1;
    }
    70% {
      scale: 1.04 0.96;
    }
  }
  @keyframes quiver {
    to {
      rotate: 1.2deg;
    }
  }
  @keyframes hover {
    to {
      translate: 2px -6px;
    }
  }
  @keyframes flick {
    0%,
    100% {
      stroke-dashoffset: 0.92;
    }
    25%,
    70% {
      stroke-dashoffset: 0;
    }
  }
  @keyframes gulp {
    65% {
      scale: 1;
    }
    80%,
    100% {
      scale: 0;
    }
  }
</style>
