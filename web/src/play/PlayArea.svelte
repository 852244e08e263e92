<!-- @component A game's board, animated. It fills its parent, a column of flex or a cell of a grid. -->
<script lang="ts">
  import { setContext, untrack } from "svelte";
  import { keepsFocus } from "../access/focus";
  import { unguardFrom } from "../access/tapGuard";
  import { LOOKS } from "../games";
  import Arrow from "../guide/Arrow.svelte";
  import { t } from "../i18n/language.svelte";
  import { notices } from "../notices/notices.svelte";
  import type { TableSide } from "../shared/board";
  import { enlarge } from "../shared/enlarge.svelte";
  import { ANIMATOR } from "../animation/beat";
  import type { Animator } from "../animation/animator.svelte";

  interface Props {
    game: string;
    /** It mustn't change: key the component by it. */
    animator: Animator;
    catalogue: unknown;
    /** Without `act`, the board is only to be looked at. */
    table: Pick<TableSide, "seats" | "rules"> & Partial<TableSide>;
    /** The decision whose answer is on its way. */
    answered?: string | null;
  }
  let { game, animator, catalogue, table, answered = null }: Props = $props();

  setContext(
    ANIMATOR,
    untrack(() => animator),
  );
  $effect(() => void (animator.pace = table.rules.pace));

  const { Board } = $derived(LOOKS[game]);
  const sight = $derived(animator.sightOf(animator.scene));
  const due = $derived(table.act ? animator.sightOf(animator.latest).decision : null);
  const decision = $derived(due === sight.decision && due !== answered ? due : null);
  // What the board says is about one decision, or one wait, and goes with it.
  let unsay = () => {};
  $effect(() => {
    void decision;
    return () => unsay();
  });

  const side: TableSide = $derived({
    takeBack: null,
    bigScreen: false,
    act: () => {},
    tap: async () => false,
    say: (text) => void (unsay = notices.say(text)),
    ...table,
    seat: sight.seat,
    handOnly: !!table.handOnly && sight.seat !== null,
    race: table.race && table.race.id === animator.scene.race?.id ? table.race : null,
    waiting: animator.playing && !decision ? [] : animator.scene.waiting,
    times: (animator.playing ?? animator.scene).times,
    decision,
    playing: animator.playing !== null,
    suggested: (decision && table.suggested) ?? null,
    replay: !table.act,
  });

  const signal = $derived(table.race && !table.race.by_lot ? table.race.goAt : Infinity);
  $effect(() => unguardFrom(signal));

  // A close-up mustn't cover a race, or outlast the seat from which it was seen.
  const occasion = $derived(`${sight.seat} ${table.race?.id}`);
  $effect(() => {
    void occasion;
    return () => enlarge(null);
  });

  /** A player who is already due needn't wait: the table catches up before the tap lands. */
  function catchUp(event: Event) {
    const isTap = !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
    if (isTap && due && due !== sight.decision) animator.skip();
  }
</script>

<section
  class="play-area"
  aria-label={t("play-board")}
  tabindex="-1"
  data-playing={animator.playing ? "" : undefined}
  onpointerdowncapture={catchUp}
  onkeydowncapture={catchUp}
  {@attach table.act && keepsFocus}
>
  <div>
    <Board
      view={animator.view}
      views={animator.scene.views ?? null}
      moves={decision ? sight.moves : []}
      history={animator.history}
      {catalogue}
      table={side}
    />
  </div>
  {#if side.suggested}<Arrow />{/if}
</section>

<style>
  section {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 28rem;
    outline: 0;
    box-shadow: none;
    color: var(--on-water);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  :global([data-sideways]) section {
    min-height: 16rem;
  }
  /* Out of the flow: as a flex item, the container has Chromium restyle the whole board at every layout. */
  div {
    container-type: size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
</style>
