<!-- @component The key to the cards' pictograms: how to read one, and then every sign. -->
<script lang="ts">
  import type { Sign } from "../../protocol";
  import { COATS } from "./art/colours";
  import { KEY, type IconName } from "./art/signs";
  import Pictogram from "./Pictogram.svelte";

  type Entry = [meaning: string, signs: Sign[], trigger?: Sign[]];

  const icon = (symbol: IconName): Sign => ({ symbol });
  const lettering = (symbol: Sign["symbol"]) => (text: string) => ({ symbol, text });
  const [words, points, weights, colour, card] = (["words", "points", "weights", "colour", "card"] as const).map(
    lettering,
  );
  const crossed = (sign: Sign): Sign => ({ ...sign, crossed: true });
  const [GNAT, PINK, BLUE] = [icon("gnat"), colour("pink"), colour("blue")];

  const groups: Record<string, Entry[]> = {
    "Reading a frog": [
      ["While it is on top, when you rest: gain 2 gnats.", [words("+2"), GNAT], [icon("visible"), icon("rest")]],
      ["When you stack it: get this purple card.", [words("+"), card("Gallop")], [icon("placed")]],
      ["Put a gnat on each card beside it.", [words("1"), GNAT, icon("beside")]],
      ["Take the gnats from those cards.", [words("+"), GNAT, icon("beside")]],
      ["It carries only blue frogs.", [icon("carries"), BLUE, words("!")], [icon("weight")]],
      ["When you spend a gnat.", [icon("visible"), words("−"), GNAT]],
      ["When your Catch is squandered.", [icon("visible"), crossed(icon("catch"))]],
    ],
    "Reading a hat or a lily pad": [
      ["2 points for each pink frog.", [points("2"), words("/"), PINK]],
      ["Lose a point for each blue frog.", [points("−1"), words("/"), BLUE]],
      ["7 points for at least 3 pink frogs.", [words("3+"), PINK, points("7")]],
      ["A frog that is pink or blue.", [PINK, BLUE]],
      ["A pink frog, and no blue one.", [PINK, words("&"), crossed(BLUE)]],
      ["A frog of weight 1, 2 or 3.", [weights("1-3")]],
    ],
    Colours: Object.keys(COATS).map((name) => [name, [colour(name)]]),
    ...Object.fromEntries(
      Object.entries(KEY).map(([heading, icons]) => [
        heading,
        Object.entries(icons).map(([name, [meaning]]): Entry => [meaning, [icon(name as IconName)]]),
      ]),
    ),
  };
</script>

<section aria-label="Key to the pictures">
  <h3>Key to the pictures</h3>
  {#each Object.entries(groups) as [heading, entries] (heading)}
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
