<!-- @component The key to the cards' pictograms: how to read one, and then every sign that the set in play uses. -->
<script lang="ts">
  import type { Sign } from "../../protocol";
  import { KEY, type IconName } from "./art/signs";
  import { colours, inPlay } from "./inPlay.svelte";
  import { COUPON } from "./names";
  import Pictogram from "./Pictogram.svelte";

  type Entry = [meaning: string, signs: Sign[], trigger?: Sign[]];

  const icon = (symbol: IconName): Sign => ({ symbol });
  const lettering = (symbol: Sign["symbol"]) => (text: string) => ({ symbol, text });
  const [words, points, weights, colour, card] = (["words", "points", "weights", "colour", "card"] as const).map(
    lettering,
  );
  const crossed = (sign: Sign): Sign => ({ ...sign, crossed: true });
  const GNAT = icon("gnat");

  const catalogue = $derived(inPlay()?.catalogue);
  const used = $derived.by(() => {
    if (!catalogue) return null;
    const { frogs, hats, pads, actions } = catalogue;
    const clauses = [...frogs, ...hats, ...pads, ...actions, COUPON].flatMap(({ pictogram }) => pictogram);
    return new Set([...clauses, ...frogs.map(({ trigger }) => trigger)].flat().map(({ symbol }) => symbol));
  });
  const isUsed = ([, signs, trigger = []]: Entry) =>
    [...signs, ...trigger].every(({ symbol }) => used?.has(symbol) ?? true);

  const [one = "pink", other = "blue"] = $derived(colours().filter((name) => name !== "wild"));
  const purple = $derived(catalogue?.actions.find(({ purple }) => purple)?.name ?? "Gallop");

  const all: Record<string, Entry[]> = $derived({
    "Reading a frog": [
      ["While it is on top, when you rest: gain 2 gnats.", [words("+2"), GNAT], [icon("visible"), icon("rest")]],
      ["When you stack it: get this purple card.", [words("+"), card(purple)], [icon("placed")]],
      ["Put a gnat on each card beside it.", [words("1"), GNAT, icon("beside")]],
      ["Take the gnats from those cards.", [words("+"), GNAT, icon("beside")]],
      [`It carries only ${other} frogs.`, [icon("carries"), colour(other), words("!")], [icon("weight")]],
      ["When you spend a gnat.", [icon("visible"), words("−"), GNAT]],
      ["When your Catch is squandered.", [icon("visible"), crossed(icon("catch"))]],
      ["You may move a frog.", [icon("may"), icon("move")]],
    ],
    "Reading a hat or a lily pad": [
      [`2 points for each ${one} frog.`, [points("2"), words("/"), colour(one)]],
      [`Lose a point for each ${other} frog.`, [points("−1"), words("/"), colour(other)]],
      [`7 points for at least 3 ${one} frogs.`, [words("3+"), colour(one), points("7")]],
      [`A frog that is ${one} or ${other}.`, [colour(one), colour(other)]],
      [`Some ${one}, and no ${other}.`, [colour(one), words("&"), crossed(colour(other))]],
      ["A frog of weight 1, 2 or 3.", [weights("1-3")]],
    ],
    ...Object.fromEntries(
      Object.entries(KEY).map(([heading, icons]) => [
        heading,
        Object.entries(icons).map(([name, [meaning]]): Entry => [meaning, [icon(name as IconName)]]),
      ]),
    ),
  });
  const groups = $derived(
    Object.entries(all)
      .map(([heading, entries]): [string, Entry[]] => [heading, entries.filter(isUsed)])
      .toSpliced(2, 0, [
        "Colours",
        colours().map((name) => [name === "wild" ? "wild: every colour" : name, [colour(name)]]),
      ])
      .filter(([, entries]) => entries.length),
  );
</script>

<section aria-label="Key to the pictures">
  <h3>Key to the pictures</h3>
  {#each groups as [heading, entries] (heading)}
    <h4>{heading}</h4>
    <ul class={{ examples: entries.some(([, signs]) => signs.length > 1) }}>
      {#each entries as [meaning, signs, trigger] (meaning)}
        <li><span class="signs"><Pictogram face={{ pictogram: [signs], trigger }} /></span>{meaning}</li>
      {/each}
    </ul>
  {/each}
</section>

<style>
  h4 {
    margin: 0.7rem 0 0.3rem;
    font-weight: 600;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr));
    gap: 0.3rem 0.6rem;
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .examples {
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .signs {
    flex: none;
    padding: 0.2em;
    border-radius: 0.4em;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 1.25rem;
  }
  .examples .signs {
    width: min(5.6em, 55%);
  }
</style>
