<!-- @component A card's frog, for use inside an svg. It sits on the origin; its weight sets its build. -->
<script lang="ts" module>
  import type { FrogFace } from "../../../protocol";

  export type FrogLook = Pick<FrogFace, "name" | "colour" | "weights">;

  const heft = ({ weights }: FrogLook) => weights.reduce((sum, weight) => sum + weight) / weights.length;
  /** From its feet to the top of its eyes, in a box 100 wide. */
  export const frogHeight = (frog: FrogLook) => 50 + 2.2 * heft(frog);
</script>

<script lang="ts">
  import { character } from "./characters";
  import { coatOf } from "./colours";
  import { INK, oval, SHADE, SHINE, WHITE, type Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  let { frog }: { frog: FrogLook } = $props();

  const { skin, dark, tint, emblem } = $derived(coatOf(frog.colour));
  const { eyes, mouth, prop } = $derived(character(frog.name));
  const weight = $derived(heft(frog));
  const wide = $derived(16.5 + 2.7 * weight);
  const cheek = $derived(21 + 1.3 * weight);
  const top = $derived(10 - frogHeight(frog));
  const brow = $derived(11.5 + 0.65 * weight);
  const lips = $derived(top + 16);
  const belly = $derived((-top - 22) / 2);

  const body: Drawing = $derived([
    [
      `M0 ${top}C${cheek * 0.7} ${top} ${cheek} ${top + 5} ${cheek + 1} ${lips}C${wide + 4} ${lips / 2} ${wide + 3} -2 ${wide / 2} -2` +
        `H${-wide / 2}C${-wide - 3} -2 ${-wide - 4} ${lips / 2} ${-cheek - 1} ${lips}C${-cheek} ${top + 5} ${-cheek * 0.7} ${top} 0 ${top}z`,
      skin,
    ],
    [oval(0, -3.2 - belly, wide * 0.68, belly), tint, "none"],
  ]);
  const haunch: Drawing = $derived([
    [`M${wide - 8} -4q-2-${14 + weight} 9-${17 + weight}q11 2 4 ${17 + weight}z`, skin],
    [`M${wide - 6} -6q10-2 15 2 2 3-2 3-3 2-5 0-5 2-9-1z`, skin],
  ]);
  const arm: Drawing = $derived([
    [`M${wide * 0.48 + 6} -16q1 6-1 10 5 3 2 6l-4-1-3 2-2-2-4 0q-1-3 3-5 1-4 0-8`, skin],
    [oval(cheek - 6, lips - 1, 4, 2.6), "#ff5c7a55", "none"],
    [`M3 ${top + 10}h.1`, "none"],
  ]);

  /** The right eye, round the origin. `side` turns the glance, so that both eyes look one way. */
  function eye(side: number): Drawing {
    const socket: Drawing = [
      ["M-9.5 2a10 10 0 1 1 19.3 1", skin],
      [oval(0, 1, 8.8), skin, "none"],
    ];
    if (eyes === "shut" || (eyes === "wink" && side > 0)) return [...socket, ["M-5.5 0q5.5 5 11 0", "none"]];
    const [x, y] = eyes === "sly" ? [2 * side, 1.5] : eyes === "up" ? [1.5 * side, -2.5] : [-1, 0];
    const lids: Partial<Record<typeof eyes, Drawing>> = {
      sly: [
        ["M-7-1.5a7 7 0 0 1 14 0z", skin, "none"],
        ["M-7-1.5H7", "none"],
      ],
      cross: [
        ["M-7.5 0Q-8-10 6-6z", skin, "none"],
        ["M-8-.5L7-6", "none", INK, 2.8],
      ],
      lashes: [["M7-8l3-3M9.5-4l4-1.5M3-10.5l1.5-3.5", "none"]],
    };
    return [
      ...socket,
      [oval(0, -0.5, 7), WHITE, "none"],
      [oval(x, y, 4.3 - weight * 0.1), INK, "none"],
      [oval(x - 1.3 * side, y - 1.5, 1.3), WHITE, "none"],
      ...(lids[eyes] ?? []),
    ];
  }
</script>

{#each [1, -1] as side (side)}<Shapes drawing={haunch} transform="scale({side} 1)" />{/each}
<Shapes drawing={body} />
<path
  d="M{-cheek + 3} {lips + 5}q-3 4-{1 + weight * 0.5} 9"
  stroke={SHINE}
  stroke-width="3"
  stroke-linecap="round"
  fill="none"
/>
<path d={oval(cheek - 2, lips + 8, 2) + oval(cheek + weight * 0.6 - 4, lips + 14, 1.4)} fill={SHADE} />
{#each [1, -1] as side (side)}
  <Shapes drawing={arm} transform="scale({side} 1)" />
  <Shapes drawing={eye(side)} transform="translate({side * brow} {top + 1}) scale({side} 1)" />
{/each}
<path d={emblem} fill={dark} transform="translate(0 {-2.5 - belly * 0.85}) scale({0.78 + weight * 0.045})" />
<Shapes drawing={[...mouth, ...prop]} transform="translate(0 {lips}) scale({0.76 + weight * 0.04})" />
