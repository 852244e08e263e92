<!-- @component Top Frog's rules in pictures. The cards here are only examples, so that it suits any card set. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import type { ActionFace, FrogFace, Play } from "../../protocol";
  import CardBack from "../../shared/CardBack.svelte";
  import Frog from "../../shared/Frog.svelte";
  import Rule from "../../shared/Rule.svelte";
  import ActionCard from "./ActionCard.svelte";
  import Icon from "./art/Icon.svelte";
  import { ARROW } from "./art/icons";
  import Whirlpool from "./art/Whirlpool.svelte";
  import Count from "./Count.svelte";
  import Emblem from "./Emblem.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { colours } from "./inPlay.svelte";
  import Key from "./Key.svelte";
  import { slug } from "./names";
  import Pawn from "./Pawn.svelte";
  import Stack from "./Stack.svelte";

  const ours = (name: string) => phrase(`card-name-${name.toLowerCase()}`);
  const frog = (name: string, colour: string, weight: number, points: number, gives: string): FrogFace => ({
    name,
    label: ours(name),
    colour,
    weights: [weight],
    points,
    size: 1,
    power: "placed",
    trigger: [{ symbol: "placed" }],
    pictogram: [
      [
        { symbol: "words", text: "+" },
        { symbol: "card", text: gives, label: ours(gives) },
      ],
    ],
    text: "",
    credit: "",
  });
  const catalogue = {
    frogs: [
      frog("Baker", "purple", 8, 1, "Picnic"),
      frog("Snapper", "blue", 5, 2, "Snap"),
      frog("Jockey", "pink", 2, 3, "Gallop"),
    ],
    hats: [{ name: "Party", label: ours("Party"), text: "", pictogram: [], credit: "" }],
  };
  const [HEAVY, MIDDLE, LIGHT, COUPON] = [0, 1, 2, 3];

  const table = { seat: null, replay: false, seats: [{ name: "Ann", frog: "orange" }] };

  const face = (name: string, kind: ActionFace["kind"], more: Partial<ActionFace> = {}): ActionFace => ({
    name,
    label: more.purple ? ours(name) : phrase(`card-basic-${slug(name.toLowerCase())}`),
    kind,
    directions: [],
    bonus: false,
    purple: false,
    pictogram: [],
    text: "",
    credit: "",
    ...more,
  });
  const [LEAP, REST, CATCH] = [
    face("Leap east", "leap", { directions: ["east"] }),
    face("Rest", "rest"),
    face("Catch", "catch"),
  ];
</script>

{#snippet action(face: ActionFace)}<span class="action"><ActionCard {face} /></span>{/snippet}
{#snippet card(card: number)}<span class="card"><FrogCard {catalogue} {card} /></span>{/snippet}
{#snippet then(facing: Play["direction"] = "east")}<span class="then"><Icon drawing={ARROW} {facing} /></span>{/snippet}
{#snippet stack(frogs: number[], number = 1, hat: number | null = null)}
  <span class="stack"><Stack {catalogue} {number} stack={{ frogs, hat, hat_points: 2 }} /></span>
{/snippet}

<Rule title={t("top_frog_board-rule-goal")}>
  {#snippet picture()}{@render card(MIDDLE)}{@render then()}{@render stack([HEAVY, MIDDLE, LIGHT], 0, 0)}{/snippet}
  {t("top_frog_board-rule-goal-text")}
</Rule>
<Rule title={t("top_frog_board-rule-round")}>
  {#snippet picture()}
    <span class="action"><CardBack /></span>{@render then()}{@render action(LEAP)}{@render action(REST)}{@render action(
      CATCH,
    )}
  {/snippet}
  {t("top_frog_board-rule-round-text")}
</Rule>
<Rule title={t("top_frog_board-rule-leap")}>
  {#snippet picture()}
    {@render action(LEAP)}<Frog colour="green" size="48px" />{@render then()}<span class="action"><Whirlpool /></span>
  {/snippet}
  {t("top_frog_board-rule-leap-text")}
</Rule>
<Rule title={t("top_frog_board-rule-rest")}>
  {#snippet picture()}
    {@render action(REST)}<Frog colour="green" size="48px" mood="asleep" /><Frog colour="orange" size="48px" />
    <span class="gnat"><Count count={1} of="gnat" /></span>
  {/snippet}
  {t("top_frog_board-rule-rest-text")}
</Rule>
<Rule title={t("top_frog_board-rule-catch")}>
  {#snippet picture()}{@render action(CATCH)}{@render then()}{@render card(LIGHT)}{@render then("west")}{@render action(
      CATCH,
    )}{/snippet}
  {t("top_frog_board-rule-catch-text")}
</Rule>
<Rule title={t("top_frog_board-rule-weight")}>
  {#snippet picture()}
    {@render stack([HEAVY], 0)}{@render then()}{@render stack([HEAVY, MIDDLE], 0)}{@render then()}
    {@render stack([HEAVY, MIDDLE, LIGHT], 0)}
  {/snippet}
  {t("top_frog_board-rule-weight-text")}
</Rule>
<Rule title={t("top_frog_board-rule-table")}>
  {#snippet picture()}{@render card(HEAVY)}<span class="pawn"><Pawn {table} seat={0} hungry /></span>{/snippet}
  {t("top_frog_board-rule-table-text")}
</Rule>
<Rule title={t("top_frog_board-rule-hats")}>
  {#snippet picture()}
    {@render card(COUPON)}{@render then()}{@render stack([MIDDLE, LIGHT], 1, 0)}
    <span class="emblems">
      {#each colours() as colour (colour)}<Emblem {colour} />{/each}
    </span>
  {/snippet}
  {t("top_frog_board-rule-hats-text")}
</Rule>
<Rule title={t("top_frog_board-rule-gnats")}>
  {#snippet picture()}
    <span class="gnat"><Count count={1} of="gnat" /></span>{@render then()}{@render action(CATCH)}
    {@render action(face("Gallop", "leap", { purple: true, bonus: true }))}
  {/snippet}
  {t("top_frog_board-rule-gnats-text")}
</Rule>
<Rule title={t("top_frog_board-rule-end")}>
  {#snippet picture()}
    {@render stack([HEAVY, LIGHT], 0, 0)}{@render stack([MIDDLE], 1, 0)}{@render stack([LIGHT], 1, 0)}
  {/snippet}
  {t("top_frog_board-rule-end-text")}
</Rule>
<Key />

<style>
  .action {
    flex: 0 1 50px;
  }
  .card {
    flex: 0 1 84px;
  }
  .pawn {
    width: 40px;
    margin-left: 20px;
  }
  .then {
    flex: 0 1 20px;
  }
  .stack {
    --stack: 62px;
    align-self: end;
  }
  .emblems {
    width: 44px;
    font-size: 20px;
    line-height: 1;
  }
  .gnat {
    font-size: 28px;
  }
</style>
