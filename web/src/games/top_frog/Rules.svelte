<!-- @component Top Frog's rules in pictures. The cards here are only examples, so that it suits any card set. -->
<script lang="ts">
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
  import Pawn from "./Pawn.svelte";
  import Stack from "./Stack.svelte";

  const frog = (name: string, colour: string, weight: number, points: number, gives: string): FrogFace => ({
    name,
    colour,
    weights: [weight],
    points,
    size: 1,
    power: "placed",
    trigger: [{ symbol: "placed" }],
    pictogram: [
      [
        { symbol: "words", text: "+" },
        { symbol: "card", text: gives },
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
    hats: [{ name: "Party", text: "", pictogram: [], credit: "" }],
  };
  const [HEAVY, MIDDLE, LIGHT, COUPON] = [0, 1, 2, 3];

  const table = { seat: null, replay: false, seats: [{ name: "Ann", frog: "orange" }] };

  const face = (name: string, kind: ActionFace["kind"], more: Partial<ActionFace> = {}): ActionFace => ({
    name,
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

<Rule title="Stack frogs, score most">
  {#snippet picture()}{@render card(MIDDLE)}{@render then()}{@render stack([HEAVY, MIDDLE, LIGHT], 0, 0)}{/snippet}
  Catch frogs from the pond and pile them into three stacks. The black number is a frog's weight, and the star is its points.
  Hats, your lily pad and gnats score too.
</Rule>
<Rule title="Everyone picks a card at once">
  {#snippet picture()}
    <span class="action"><CardBack /></span>{@render then()}{@render action(LEAP)}{@render action(REST)}{@render action(
      CATCH,
    )}
  {/snippet}
  You can change your choice until the last player has chosen. Then the cards are revealed together: Leaps happen first, then
  Rests, then Catches. A played card goes to your discard pile, which everyone can see. Your Catch starts there.
</Rule>
<Rule title="Leap">
  {#snippet picture()}
    {@render action(LEAP)}<Frog colour="green" size="48px" />{@render then()}<span class="action"><Whirlpool /></span>
  {/snippet}
  Move one space, and take back a Catch and a Rest. A whirlpool carries you to the far side. Any other edge blocks you: you
  stay put and take nothing back.
</Rule>
<Rule title="Rest">
  {#snippet picture()}
    {@render action(REST)}<Frog colour="green" size="48px" mood="asleep" /><Frog colour="orange" size="48px" />
    <span class="gnat"><Count count={1} of="gnat" /></span>
  {/snippet}
  Take back all your discards. With someone else on your space, gain a gnat, or two if they played a Catch.
</Rule>
<Rule title="Catch, unless it is squandered">
  {#snippet picture()}{@render action(CATCH)}{@render then()}{@render card(LIGHT)}{@render then("west")}{@render action(
      CATCH,
    )}{/snippet}
  A lone Catch takes the card on your space, with its gnats. Two Catches there squander it: nobody gets it, and a gnat lands
  on each card beside it. With two players the squandered card goes under the deck. With three or more, a frog stays where
  it is, and only a coupon goes under. The river refills the pond.
</Rule>
<Rule title="Heavy frogs go first">
  {#snippet picture()}
    {@render stack([HEAVY], 0)}{@render then()}{@render stack([HEAVY, MIDDLE], 0)}{@render then()}
    {@render stack([HEAVY, MIDDLE, LIGHT], 0)}
  {/snippet}
  A frog can't sit on a lighter one. You may instead let it go, or hold one frog to play as your card in a later round. A
  held frog scores nothing, and its power doesn't act.
</Rule>
<Rule title="Reading the table">
  {#snippet picture()}{@render card(HEAVY)}<span class="pawn"><Pawn {table} seat={0} hungry /></span>{/snippet}
  A frog's power is pictured under it. The key at the end explains the pictures. Press and hold any card to read it in words,
  and tap a player to see their cards. A pawn sticks its tongue out while its player holds a Catch. If a card asks you something,
  tap your answer.
</Rule>
<Rule title="Coupons buy hats">
  {#snippet picture()}
    {@render card(COUPON)}{@render then()}{@render stack([MIDDLE, LIGHT], 1, 0)}
    <span class="emblems">
      {#each colours() as colour (colour)}<Emblem {colour} />{/each}
    </span>
  {/snippet}
  Catch a coupon to cap a stack with any hat on display. A hat scores the colours below it, and nothing more goes on top.
  Each colour has its own shape, worn on the belly.
</Rule>
<Rule title="Gnats and purple cards">
  {#snippet picture()}
    <span class="gnat"><Count count={1} of="gnat" /></span>{@render then()}{@render action(CATCH)}
    {@render action(face("Gallop", "leap", { purple: true, bonus: true }))}
  {/snippet}
  A gnat is worth a point. Once a round you may pay one to take back any discard, and everyone then chooses afresh. Some frogs
  give purple cards; one marked + is played along with another card.
</Rule>
<Rule title="The end">
  {#snippet picture()}
    {@render stack([HEAVY, LIGHT], 0, 0)}{@render stack([MIDDLE], 1, 0)}{@render stack([LIGHT], 1, 0)}
  {/snippet}
  The game ends when the last hat is taken, when the pond can't be refilled, or one round after someone's third hat. Your
  secret lily pad then scores if the stack on it meets its goal. Ties go to most hats, then the tallest stack.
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
