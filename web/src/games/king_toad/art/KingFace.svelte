<!-- @component The King's head and crown, 140 wide and centred on x = 0, with his chin at y = 126. -->
<script lang="ts" module>
  export type KingMood = "smug" | "eager" | "ribbit" | "tongue" | "puffed" | "roar" | "laughing" | "puzzled";
</script>

<script lang="ts">
  import Crown from "./Crown.svelte";

  /** `gaze` is where he looks: right and down, each from -1 to 1. */
  let { mood = "smug", gaze = [0, 0.3] }: { mood?: KingMood; gaze?: number[] } = $props();

  const MOUTHS: Record<KingMood, string> = {
    smug: "M-50 90Q-4 114 50 86",
    eager: "M-48 87Q0 100 48 87C40 120-40 120-48 87z",
    ribbit: "M-40 88Q0 78 40 88C38 122-38 122-40 88z",
    tongue: "M-30 92Q0 86 30 92C26 116-26 116-30 92z",
    puffed: "M-13 100q6.5-6 13 0t13 0",
    roar: "M-52 84Q0 68 52 84C56 148-56 148-52 84z",
    laughing: "M-52 84Q0 94 52 84C46 130-46 130-52 84z",
    puzzled: "M-34 104Q-14 90 4 100T38 94",
  };
  const open = $derived(MOUTHS[mood].endsWith("z"));
  const bulging = $derived(mood === "puffed" || mood === "roar");
  const hooded = (side: number) => mood === "smug" || (mood === "puzzled" && side < 0);
  /** With his tongue out, he is cross-eyed. */
  const pupil = (side: number) => (mood === "tongue" ? [-side, side * 0.6] : bulging ? [0, 0] : gaze);
</script>

<g class={mood} stroke="#33291f" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" fill="#9fb548">
  {#if mood === "ribbit" || mood === "roar"}
    <ellipse class="throat" cy="124" rx={mood === "roar" ? 58 : 46} ry={mood === "roar" ? 36 : 27} fill="#fdeeb5" />
  {/if}
  {#each [-37, 37] as x (x)}<circle cx={x} cy="54" r="23" />{/each}
  <path d="M-70 92C-70 62-44 48 0 48S70 62 70 92C70 116 40 126 0 126S-70 116-70 92z" />
  <path d="M-66 103Q0 122 66 103C56 119 30 124.5 0 124.5S-56 119-66 103z" fill="#d9dd85" stroke="none" />
  <path d="M-58 80h.1M-11 62h.1M59 78h.1M13 66h.1" stroke="#7b9132" stroke-width="7" />
  <path d="M-63 88h.1M2 58h.1M64 86h.1" stroke="#7b9132" stroke-width="4" />
  <path d="M-7 77v2M7 77v2" />
  {#each [-1, 1] as side (side)}
    {const [right, down] = $derived(pupil(side))}
    {#if mood === "puffed"}
      <path class="cheek" d="M{side * 46} 76a27 26 0 1 {+(side > 0)} {side * -6} 44" fill="#b5c257" />
    {/if}
    <ellipse
      cx={side * (mood === "puffed" ? 58 : 56)}
      cy="100"
      rx="9"
      ry="6"
      fill="#f0788a"
      opacity=".6"
      stroke="none"
    />
    <g transform="translate({side * 37} 54)">
      <circle r="21.5" stroke="none" />
      {#if mood === "laughing"}
        <path d="M-12 4Q0-13 12 4" fill="none" stroke-width="4.5" />
      {:else}
        <circle r={bulging ? 19 : 16} fill="#fffdf2" stroke-width="2.5" />
        <g class="pupil" style:translate="{right * 7}px {down * 7}px" stroke="none">
          <circle r={bulging ? 5 : 8} fill="#33291f" /><circle
            cx="-2.5"
            cy="-2.5"
            r={bulging ? 1.5 : 2.6}
            fill="#fff"
          />
        </g>
        {#if hooded(side)}<path d="M-15.5-4A16 16 0 0 1 15.5-4z" fill="#86a038" stroke-width="2.5" />{/if}
      {/if}
    </g>
  {/each}
  <path d={MOUTHS[mood]} fill={open ? "#7d2238" : "none"} stroke-width="3.5" />
  {#if mood === "smug"}
    <path d="M-54 93q1-5 6-7M46 82q6 1 8 6" fill="none" />
  {:else if open && mood !== "tongue"}
    {const low = $derived({ roar: 129, laughing: 116 }[mood as string] ?? 110.5)}
    <path d="M-20 {low - 4}q8-11 20-6 12-5 20 6-20 9-40 0z" fill="#ff8fa6" stroke="none" />
  {/if}
  <g class="crown"><g transform="translate(0 47)"><Crown /></g></g>
</g>

<style>
  .pupil,
  .crown {
    transition:
      translate 0.25s,
      rotate 0.25s;
  }
  .crown {
    transform-origin: 0 47px;
    rotate: -6deg;
  }
  .tongue .crown,
  .laughing .crown {
    rotate: 12deg;
  }
  .puzzled .crown {
    translate: 16px -2px;
    rotate: 32deg;
  }
  .roar .crown {
    translate: 0 -20px;
    rotate: -20deg;
    transition-duration: 0.1s;
  }
  .throat,
  .cheek {
    transform-box: fill-box;
    transform-origin: center;
    animation: swell 0.3s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  @keyframes swell {
    from {
      scale: 0.6;
    }
  }
</style>
