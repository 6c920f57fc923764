/** Spikes that attack the creature that lands on them. */
import { Count, formula, rollDice, sum, withValue, type Action, type DiceCup } from "../../../cards/index.js";
import { choices, type Choice } from "../../../foundry/choices.js";
import { actorAt } from "../../../foundry/documents.js";
import { signed, t } from "../../../foundry/i18n.js";
import { spikeDamage, spikeHits } from "../../../rules/index.js";
import { creatureOf } from "../../../systems/index.js";
import type { FallFacts, Outcome, Row } from "./facts.js";
import { phaseOf } from "./phase.js";

export interface SpikesView {
  readonly text: string;
  /** For the `fd-dice` partial. */
  readonly dice: readonly { kind: "spikes"; label: string; dice: readonly number[]; total: number }[];
  /** The GM's field. It is in view for as long as no one has said how many hit. */
  readonly hits: Choice[] | null;
  readonly asks: boolean;
}

/** Once for a row: the damage of a miss is drawn too, so no correction is a reroll. */
export async function withSpikeRolls(row: Row, cup: DiceCup): Promise<Row> {
  const spikes = row.outcome.spikeAttacks;
  if (!spikes || row.spikeRolls) return row;
  const attacks = sum(await rollDice(spikes.attacks));
  const naturals = await rollDice({ count: attacks, faces: 20 });
  const dice = await rollDice({ ...spikes.damage, count: attacks * spikes.damage.count }, cup);
  const actor = actorAt(row.subject.actor);
  const armorClass = creatureOf(actor)?.flatFootedAC ?? null;
  if (armorClass === null) return { ...row, spikeRolls: { attacks, naturals, hits: null, dice } };
  const hits = spikeHits({ attackBonus: spikes.attackBonus, naturals, armorClass });
  return { ...row, spikeRolls: { attacks, naturals: actor?.hasPlayerOwner ? naturals : [], hits, dice } };
}

export function spikeWounds(
  { spikeRolls }: Row,
  spikes: Outcome["spikeAttacks"],
): ReturnType<typeof spikeDamage> {
  return spikes && spikeRolls
    ? spikeDamage({ ...spikes, hits: spikeRolls.hits ?? 0, dice: spikeRolls.dice })
    : { dice: [], bonus: 0, total: 0 };
}

export const correctHits: Action<FallFacts, Row> = withValue(Count, {
  by: "gm",
  click: ({ text }) => (/^\d+$/.test(text) ? Number(text) : undefined),
  edit: (row, hits) => ({
    ...row,
    spikeRolls: row.spikeRolls && { ...row.spikeRolls, hits: Math.min(hits, row.spikeRolls.attacks) },
  }),
});

/** What they did, once they have attacked. */
export function spikesText(row: Row): string | null {
  const [spikes, rolls] = [row.outcome.spikeAttacks, row.spikeRolls];
  if (!spikes || !rolls || phaseOf(row) !== "landed") return null;
  const { attacks, naturals, hits } = rolls;
  const totals = naturals.map((natural) => natural + spikes.attackBonus).join(", ");
  const text = t(`Fall.Spikes.${hits === null ? "unjudged" : "hits"}`, {
    bonus: signed(spikes.attackBonus),
    attacks,
    hits: hits ?? 0,
  });
  return totals ? `${text} ${t("Fall.Spikes.totals", { totals })}` : text;
}

export function spikesView(row: Row): SpikesView | null {
  const [text, spikes, rolls] = [spikesText(row), row.outcome.spikeAttacks, row.spikeRolls];
  if (text === null || !spikes || !rolls) return null;
  const { dice, bonus, total } = spikeWounds(row, spikes);
  const label = formula({ ...spikes.damage, count: dice.length }) + (bonus > 0 ? signed(bonus) : "");
  const counts = Array.from({ length: rolls.attacks + 1 }, (_, count) => String(count));
  const asks = rolls.hits === null;
  const options = choices(asks ? ["?", ...counts] : counts, String(rolls.hits ?? "?"), String);
  return {
    text,
    dice: total > 0 ? [{ kind: "spikes", label, dice, total }] : [],
    hits: game.user.isGM ? options : null,
    asks,
  };
}
