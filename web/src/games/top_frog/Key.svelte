<!-- @component The key to the cards' pictograms: how to read one, and then every sign that the set in play uses. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import type { Sign } from "../../protocol";
  import { KEY, type IconName } from "./art/signs";
  import { colourName, colours, inPlay } from "./inPlay.svelte";
  import { COUPON, slug } from "./names";
  import Pictogram from "./Pictogram.svelte";

  type Entry = [meaning: string, signs: Sign[], trigger?: Sign[]];

  const icon = (symbol: IconName): Sign => ({ symbol });
  const lettering = (symbol: Sign["symbol"]) => (text: string) => ({ symbol, text });
  const [words, points, weights, colour] = (["words", "points", "weights", "colour"] as const).map(lettering);
  const crossed = (sign: Sign): Sign => ({ ...sign, crossed: true });
  const GNAT = icon("gnat");
  const GALLOP = { name: "Gallop", label: phrase("card-name-gallop") };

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
  const purple = $derived(catalogue?.actions.find(({ purple }) => purple) ?? GALLOP);
  const card: Sign = $derived({ symbol: "card", text: purple.name, label: purple.label });
  const example = (name: string) => t(`top_frog_board-key-${name}`, { one: colourName(one), other: colourName(other) });

  const all: Record<string, Entry[]> = $derived({
    frog: [
      [example("frog-rest"), [words("+2"), GNAT], [icon("visible"), icon("rest")]],
      [example("frog-card"), [words("+"), card], [icon("placed")]],
      [example("frog-drop"), [words("1"), GNAT, icon("beside")]],
      [example("frog-collect"), [words("+"), GNAT, icon("beside")]],
      [example("frog-carries"), [icon("carries"), colour(other), words("!")], [icon("weight")]],
      [example("frog-spend"), [icon("visible"), words("−"), GNAT]],
      [example("frog-squander"), [icon("visible"), crossed(icon("catch"))]],
      [example("frog-move"), [icon("may"), icon("move")]],
    ],
    hat: [
      [example("hat-each"), [points("2"), words("/"), colour(one)]],
      [example("hat-lose"), [points("−1"), words("/"), colour(other)]],
      [example("hat-least"), [words("3+"), colour(one), points("7")]],
      [example("hat-either"), [colour(one), colour(other)]],
      [example("hat-without"), [colour(one), words("&"), crossed(colour(other))]],
      [example("hat-weights"), [weights("1-3")]],
    ],
    ...Object.fromEntries(
      Object.entries(KEY).map(([heading, icons]) => [
        heading,
        Object.keys(icons).map((name): Entry => [t(`top_frog_board-sign-${slug(name)}`), [icon(name as IconName)]]),
      ]),
    ),
  });
  const meaningOf = (name: string) =>
    name === "wild" ? t("top_frog_board-key-wild", { colour: colourName(name) }) : say(colourName(name));
  const groups = $derived(
    Object.entries(all)
      .map(([heading, entries]): [string, Entry[]] => [heading, entries.filter(isUsed)])
      .toSpliced(2, 0, ["colours", colours().map((name) => [meaningOf(name), [colour(name)]])])
      .filter(([, entries]) => entries.length),
  );
</script>

<section aria-label={t("top_frog_board-key")}>
  <h3>{t("top_frog_board-key")}</h3>
  {#each groups as [heading, entries] (heading)}
    <h4>{t(`top_frog_board-key-${heading}`)}</h4>
    <ul class={{ examples: entries.some(([, signs]) => signs.length > 1) }}>
      {#each entries as [meaning, signs, trigger], place (place)}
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
