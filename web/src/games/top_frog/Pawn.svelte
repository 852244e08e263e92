<!-- @component A player's pawn, as wide as its parent: a frog's head in their colour, with their initial. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { TableSide } from "../../shared/board";
  import { COLOURS } from "../../shared/colours";
  import { unisolated } from "../../shared/words";
  import { INK, oval, TONGUE, WHITE, type Drawing } from "./art/drawing";
  import Icon from "./art/Icon.svelte";

  interface Props {
    table: Pick<TableSide, "seat" | "replay"> & { seats: { name: string; frog: string }[] };
    seat: number;
    /** Its tongue is out, because its player holds a Catch. */
    hungry?: boolean;
  }
  let { table, seat, hungry = false }: Props = $props();

  const own = $derived(seat === table.seat && !table.replay);
  const { skin } = $derived(COLOURS[table.seats[seat].frog]);

  /** The name's first letter. Where that is shared, its second letter is added, or its last, or the seat's number. */
  const initial = $derived.by(() => {
    const choices = table.seats.map(({ name }, other) => {
      const [first, ...rest] = [...new Intl.Segmenter().segment(unisolated(name))].map(({ segment }) => segment);
      return ["", rest.at(0), rest.at(-1), other + 1].map((more = "") => first + more);
    });
    return choices[seat].find((choice, nth) => choices.filter((all) => all[nth] === choice).length === 1);
  });

  const HEAD = "M4 14a8 8 0 1 1 15-6h2a8 8 0 1 1 15 6c10 32-42 32-32 0z";
  const drawing: Drawing = $derived([
    [HEAD, "none", WHITE, 8],
    ...(hungry ? ([["M12 34v9a8 8 0 0 0 16 0v-9zM20 38v7", TONGUE]] satisfies Drawing) : []),
    [HEAD, skin],
    [oval(11, 7.5, 4.4) + oval(29, 7.5, 4.4), WHITE, "none"],
    [oval(11.5, 8, 2.4) + oval(28.5, 8, 2.4), INK, "none"],
  ]);
</script>

<span class={["pawn", { own, hungry }]} aria-hidden="true">
  <Icon {drawing} line={3} /><b>{own ? t("top_frog_board-own-pawn") : initial}</b>
</span>

<style>
  .pawn {
    container-type: inline-size;
    position: relative;
    display: block;
  }
  .pawn :global(svg) {
    overflow: visible;
    filter: drop-shadow(0 1px 1px #000a);
  }
  b {
    position: absolute;
    top: 61%;
    left: 50%;
    color: var(--print);
    font-size: max(0.75rem, 54cqw);
    font-weight: 700;
    line-height: 0.9;
    white-space: nowrap;
    translate: -50% -50%;
  }
  .own b {
    padding: 0 0.08em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--gold);
    font-size: max(0.75rem, 44cqw);
    letter-spacing: -0.04em;
  }
</style>
