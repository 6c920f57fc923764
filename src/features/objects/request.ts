import * as v from "valibot";
import { cardRow, Unit, type Drawn } from "../../cards/index.js";
import { owns, tokenAt } from "../../foundry/documents.js";
import { Refusal } from "../../foundry/problems.js";
import { isInScene } from "../../foundry/token-input.js";
import { defineRequest, type Asker } from "../../referee/index.js";
import { creatureOf } from "../../systems/index.js";
import { Thing, type Row } from "./card/facts.js";
import { objectCards } from "./card/kind.js";
import { objectRules, raisedBy, withOutcome } from "./card/resolve.js";
import { completed, riseOver } from "./input.js";

const Drop = v.object({ thing: Thing, unit: Unit, targets: v.array(v.string()) });
type Drop = v.InferOutput<typeof Drop>;

function newRow(token: TokenDocument, dropper: User, raised: Row["raised"]): Row {
  const creature = creatureOf(token.actor);
  const isAble = creature !== null && !creature.helpless;
  return {
    ...cardRow(token),
    // A player's word is not enough to hurt what they do not own.
    ...(!owns(dropper, token) && { state: "waiting" }),
    automatic: isAble && token.actor?.hasPlayerOwner === false,
    evasion: isAble ? creature.evasion : "none",
    raised,
    damage: 0,
  };
}

async function postDrop(drop: Drop, { user, id: requestId }: Asker): Promise<string | null> {
  const rules = objectRules();
  const thing = completed(drop.thing, rules);
  const tokens = [...new Set(drop.targets)].map(tokenAt).filter(isInScene);
  if (!tokens.every((token) => owns(game.user, token))) throw new Refusal("Object.NeedsGM");
  // Two tokens of one linked actor are one creature.
  const creatures = new Map(tokens.map((token) => [token.actor?.uuid ?? token.uuid, token]));
  const rows = [...creatures.values()].map((token) =>
    newRow(token, user, raisedBy(riseOver(tokens, token), thing, rules)),
  );
  const dropper = user.isGM ? null : { name: user.name, gaveDC: thing.dc !== rules.reflexDC };
  // The GMs' card is of the same object, so it has the same dice.
  let dice: Drawn = objectCards.read(requestId)?.dice ?? [];
  return objectCards.post(requestId, rows, async (group, { cup }) => {
    const facts = await withOutcome({ unit: drop.unit, rules, thing, dropper, dice, rows: group }, cup);
    dice = facts.dice;
    return facts;
  });
}

export const requestDrop = defineRequest("object", Drop, postDrop);
