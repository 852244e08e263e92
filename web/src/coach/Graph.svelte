<!-- @component A seat's winning chances through a game. The replay's slider is the keyboard's way along it. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { Review } from "../protocol";
  import { percent } from "./words";

  interface Props {
    review: Review;
    /** How many actions the record has, and how many of them have been shown. */
    steps: number;
    step: number;
    /** A fair share of the wins. */
    even: number;
    onpick: (step: number) => void;
  }
  let { review, steps, step, even, onpick }: Props = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [46, 286, 14, 120];
  const points = $derived(review.points);
  const first = $derived(points[0].step);
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * Math.max(at - first, 0)) / Math.max(steps - first, 1);
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * chance;
  const line = $derived(points.map((point) => `${x(point.step)},${y(point.chance)}`).join(" "));
  const end = $derived(points[points.length - 1]);
  const chances = $derived(points.map(({ chance }) => chance));

  function pick(event: PointerEvent & { currentTarget: SVGElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const off = (at: number) => Math.abs(x(at) - (300 * (event.clientX - box.left)) / box.width);
    onpick(points.reduce((near, point) => (off(point.step) < off(near.step) ? point : near)).step);
  }
</script>

<svg
  viewBox="0 0 300 144"
  role="img"
  aria-label={t("coach-graph", {
    first: percent(chances[0]),
    lowest: percent(Math.min(...chances)),
    highest: percent(Math.max(...chances)),
    last: percent(end.chance),
  })}
  onpointerup={pick}
>
  {#each [0, even, 1] as level (level)}
    <path class="rule" d="M{LEFT} {y(level)}H{RIGHT}" stroke-dasharray={level === even ? "4 4" : undefined} />
    <text x={LEFT - 5} y={y(level) + 4} text-anchor="end">{percent(level)}</text>
  {/each}
  <text x={LEFT} y="136">{t("coach-graph-start")}</text>
  <text x={RIGHT} y="136" text-anchor="end">{t("coach-graph-end")}</text>
  <polygon points="{LEFT},{BOTTOM} {line} {x(end.step)},{BOTTOM}" />
  <polyline points={line} />
  <path class="now" d="M{x(step)} {TOP - 6}V{BOTTOM}" />
  {#each review.mistakes as mistake, place (mistake.step)}
    {const { chance } = $derived(points.find((point) => point.step === mistake.step) ?? end)}
    <g transform="translate({x(mistake.step)} {y(chance)})">
      <circle r="9" />
      <text y="4.3" text-anchor="middle">{place + 1}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    border-radius: 14px;
    background: var(--sunken);
    cursor: pointer;
  }
  text {
    fill: var(--soft);
    font-size: 14px;
  }
  .rule {
    stroke: var(--soft);
    opacity: 0.45;
  }
  polygon {
    fill: var(--link);
    opacity: 0.18;
  }
  polyline {
    fill: none;
    stroke: var(--link);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .now {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--gold);
    stroke: var(--print);
    stroke-width: 1.5;
  }
  g text {
    fill: var(--print);
    font-weight: 600;
  }
</style>
