/** `npm run save-world` plays a short session and saves it under this release's number. It never replaces one. */
import { readFileSync, writeFileSync } from "node:fs";
import { DEMO_PLACES, demoSquare } from "../../src/features/setup/welcome/demo-terrain.js";
import { drag, idOf, MODULE_ID, openWorld, typeElevation } from "../host/index.js";
import { click } from "../play/cards.js";
import { api, place, scene, startCombat, token } from "../play/tokens.js";

const world = await openWorld({ system: "pf1", units: "m", welcome: true });
const { gm, player } = world;
const flag = (name: string, value: object): object => ({
  [`flags.${MODULE_ID}.${name}`]: { format: 1, ...value },
});
const weapons = [{ name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] }] as const;
world.dice.always(6, 3);
world.dice.always(20, 7);
await world.createActor(
  { name: "Swimmer", type: "character", weapons },
  { owner: "player", token: demoSquare(18) },
);
await world.createActor(
  { name: "Jumper", type: "character", hp: 200 },
  { owner: "player", token: demoSquare(0, 1) },
);

await place(gm, "fighter", { elevation: 9 });
await typeElevation(token(player, "fighter"), 0);
await world.idle();
await click(player, "jumped");

await api(gm).dropObject({ name: "Anvil", weight: 100, height: 6, targets: token(gm, "eagle") });

await place(gm, "goblin", { ...demoSquare(2), elevation: 6 });
const goblin = token(gm, "goblin");
await api(gm).plunge({
  attacker: goblin,
  target: token(gm, "fighter"),
  item: goblin.actor.items.contents[0],
});
await world.idle();

const swimmer = token(player, "Swimmer");
await drag(swimmer, { ...demoSquare(17), elevation: -3, action: "swim" });
await world.idle();
await api(gm).swimCheck(token(gm, "Swimmer"));
await world.idle();
await click(player, "check");
const [javelin] = swimmer.actor.items.contents;
await world.system.useItem(swimmer.actor, javelin);
await world.idle();

await javelin.update(flag("underwater", { melee: "piercing", ranged: null, dryPowder: false }));
await token(gm, "Jumper").actor.update(flag("creature", { weight: 90 }));
await token(gm, "eagle").update(flag("options", { ignored: true, underwater: false }));
await scene(gm).update(flag("options", { ground: 0, storeys: [300, 304] }));

const [chasm] = DEMO_PLACES.chasm.columns;
const [trap] = DEMO_PLACES.trap.columns;
const starts = {
  Spiked: demoSquare(trap - 1),
  Climber: demoSquare(chasm - 1, 14),
  Leaper: demoSquare(chasm - 5),
};
for (const [name, start] of Object.entries(starts))
  await world.createActor(
    { name, type: "character", hp: 50, skills: { climb: 5 } },
    { owner: "player", token: start },
  );

const [lid] = scene(gm).regions.get(idOf("trap")).behaviors.contents;
await lid.update({ "system.spikeAttack": 10 });
world.dice.always(4, 2);
await drag(token(player, "Spiked"), demoSquare(trap));
await world.idle();

await drag(token(player, "Climber"), { ...demoSquare(chasm, 14), elevation: -6, action: "climb" });
await world.idle();
world.dice.force(20, 12);
await click(player, "check");

await drag(token(player, "Leaper"), { ...demoSquare(chasm + 2), action: "jump" });
await world.idle();
await click(player, "check");

await startCombat(gm, "Jumper", "fighter");
await place(gm, "Jumper", { elevation: 100 });
await api(player).fall(token(player, "Jumper"));
await world.idle();

if (world.errors.length > 0) throw new Error(world.errors[0].text);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync(
  new URL(`worlds/${version}.json`, import.meta.url),
  `${JSON.stringify(world.dump(), null, 1)}\n`,
  { flag: "wx" },
);
world.close();
