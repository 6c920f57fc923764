import { describe, expect, test } from "vitest";
import {
  ACTIVE_TILES,
  actions,
  api,
  cards,
  click,
  drag,
  hp,
  keyStep,
  lastCard,
  paste,
  place,
  play,
  scene,
  startCombat,
  teleport,
  token,
  typeElevation,
  undoMove,
} from "../../play/index.js";
import { cardText, dice, draw, elevation, TWO_HOSTS, nextTurns, square } from "./helpers.js";

const LADDER = {
  "monks-active-tiles": {
    active: true,
    trigger: ["enter"],
    actions: [{ action: "elevation", data: { value: "0" } }],
  },
};

describe.each(TWO_HOSTS)("on $system, Foundry $foundry, $profile", (host) => {
  async function open(more = {}) {
    const world = await play({ ...host, ...more });
    world.dice.always(6, 4);
    const { gm, player } = world;
    const walk = async (to: object, client = player, id = "fighter") => {
      await drag(token(client, id), to);
      await world.idle();
    };
    const stand = (column: number, height: number, id = "fighter", row = 30) =>
      place(gm, id, { ...square(column, row), elevation: height });
    const spot = (id = "fighter") => {
      const { x, elevation } = token(gm, id)._source;
      return [x / 100, elevation];
    };
    const lowerTo = async (height: number, id = "fighter", options = {}) => {
      await token(gm, id).update({ elevation: height }, options);
      await world.idle();
    };
    /** A token with no actor, or with `actor` a creature. */
    const large = async (squares: number, column: number, height: number, actor?: object) => {
      const data = { ...square(column), elevation: height, width: squares, height: squares };
      if (actor) return world.createActor({ name: "Horse", type: "npc", hp: 50, ...actor }, { token: data });
      const [created] = await scene(gm).createEmbeddedDocuments("Token", [{ name: "Deck", ...data }]);
      await world.idle();
      return created.id;
    };
    /** The GM alone is asked, and nothing is dealt. */
    const expectOffer = (text: string) => {
      expect(cardText(gm)).toContain(text);
      expect([cards(player).length, hp(gm, "fighter")]).toEqual([0, 60]);
    };
    return { world, gm, player, walk, stand, spot, lowerTo, large, expectOffer };
  }

  describe("code that lowers a token", () => {
    test.each([0, 5000])(
      "on a tile ladder, %d ms after its walk, deals nothing until a click",
      async (wait) => {
        const { world, gm, walk, stand, lowerTo, expectOffer } = await open({
          units: "ft",
          modules: ACTIVE_TILES,
        });
        const corner = host.foundry < 14 ? square(6) : { x: 650, y: 3050 };
        await scene(gm).createEmbeddedDocuments("Tile", [
          { ...corner, width: 100, height: 100, flags: LADDER },
        ]);
        await stand(5, 40);
        await walk(square(6));
        await world.advance(wait);
        await lowerTo(0);
        expectOffer("trigger tile");
        await click(gm, "apply");
        expect([hp(gm, "fighter"), cards(world.player).length]).toEqual([44, 1]);
      },
    );

    test("a tile that teleports it off a floor, then lowers it, only asks", async () => {
      const { world, gm, stand, lowerTo, expectOffer } = await open({ modules: ACTIVE_TILES });
      const corner = host.foundry < 14 ? square(5) : { x: 550, y: 3050 };
      await scene(gm).createEmbeddedDocuments("Tile", [
        { ...corner, width: 100, height: 100, flags: LADDER },
      ]);
      await draw(world, "ground", [2, 20], { elevation: 9, kind: "platform" });
      await stand(5, 9);
      await token(gm, "fighter").update(square(25), { isPaste: true, animate: false });
      await lowerTo(0);
      expectOffer("trigger tile");
      expect(cards(gm)).toHaveLength(1);
    });

    test("is doubted during another user's walk and just after it, and trusted later", async () => {
      const { world, gm, player, walk, stand, lowerTo, expectOffer } = await open();
      await stand(2, 9);
      void drag(token(player, "fighter"), square(6));
      await world.advance(200);
      await lowerTo(0);
      expectOffer("as it walked");
      await stand(2, 9);
      await walk(square(6));
      await lowerTo(0);
      expect([cards(gm).length, hp(gm, "fighter")]).toEqual([2, 60]);
      await stand(2, 9);
      await walk(square(6));
      await world.advance(1100);
      await lowerTo(0);
      expect(hp(gm, "fighter")).toBe(48);
    });

    test("is trusted after a teleport, and a person is trusted after a walk", async () => {
      const { world, gm, walk, stand, lowerTo } = await open();
      await stand(2, 9);
      await teleport(token(gm, "fighter"), square(6));
      await lowerTo(0);
      await stand(2, 9);
      await walk(square(6));
      await walk({ elevation: 0 });
      await world.idle();
      expect(hp(gm, "fighter")).toBe(36);
    });

    test("a doubtful fall and a sure one, made together, get a card each", async () => {
      const { world, gm, player, stand } = await open();
      await draw(world, "executeMacro", [5, 5], {});
      await stand(5, 9);
      await stand(8, 9, "goblin");
      const moves = ["fighter", "goblin"].map((id) => ({ _id: token(gm, id).id, elevation: 0 }));
      await scene(gm).updateEmbeddedDocuments("Token", moves);
      await world.idle();
      expect([cards(gm).length, cards(player).length, hp(gm, "fighter")]).toEqual([2, 1, 60]);
    });

    test("“Not a fall” remembers a ladder, which excuses that spot alone", async () => {
      const { gm, stand, lowerTo } = await open();
      await stand(5, 9);
      await lowerTo(0);
      await click(gm, "notAFall");
      await click(gm, "rememberLadder");
      await stand(5, 9);
      await lowerTo(0);
      expect([cards(gm).length, hp(gm, "fighter"), elevation(gm, "fighter")]).toEqual([1, 60, 0]);
      await stand(6, 9);
      await lowerTo(0);
      expect(hp(gm, "fighter")).toBe(48);
    });
  });

  describe("passengers and things", () => {
    const RIDE = { RidingMovement: true };

    async function ridden(height: number, saddle: number) {
      const table = await open();
      const horse = await table.large(2, 3, height, {});
      await table.stand(3, height);
      const rider = token(table.gm, "fighter");
      await token(table.gm, horse).update({ "flags.Rideable.RidersFlag": [rider.id] });
      await rider.update({ "flags.Rideable.RidingFlag": true, elevation: height + saddle }, RIDE);
      await table.world.idle();
      return { ...table, horse, rider };
    }

    test.each([true, false])(
      "Rideable sets a rider 5 m up and back with no card (still flagged: %s)",
      async (flagged) => {
        const { gm, horse, rider, lowerTo } = await ridden(0, 5);
        if (!flagged) await token(gm, horse).update({ "flags.Rideable.RidersFlag": [] });
        if (!flagged) await rider.update({ "flags.Rideable.RidingFlag": false });
        await lowerTo(0, "fighter", RIDE);
        expect(gm.game.messages.size).toBe(0);
      },
    );

    test("a horse that is lowered takes its Rideable rider down with it", async () => {
      const { gm, horse, lowerTo } = await ridden(9, 5);
      await lowerTo(0, horse);
      await lowerTo(5, "fighter", RIDE);
      expect([hp(gm, horse), hp(gm, "fighter")].map((points) => points < 50)).toEqual([true, true]);
    });

    test("a Rideable rider goes over a cliff with its horse, from the horse's height, once", async () => {
      const { world, gm, horse, rider, lowerTo } = await ridden(9, 5);
      await draw(world, "ground", [2, 5], { elevation: 9 });
      await drag(token(gm, horse), square(7));
      await rider.update(square(7), RIDE);
      await world.idle();
      await lowerTo(5, "fighter", RIDE);
      await lowerTo(0, "fighter", RIDE);
      expect([cards(gm).length, hp(gm, "fighter")]).toEqual([1, 48]);
    });

    test.each(["together", "horse first", "rider first"])(
      "a horse and its rider lowered 9 m %s both fall",
      async (order) => {
        const { world, gm, stand, large } = await open();
        const horse = await large(2, 3, 9, {});
        await stand(3, 9);
        const moves = [horse, token(gm, "fighter").id].map((_id) => ({ _id, elevation: 0 }));
        const writes = order === "together" ? [moves] : moves.map((move) => [move]);
        for (const write of order === "rider first" ? writes.toReversed() : writes) {
          await scene(gm).updateEmbeddedDocuments("Token", write);
          await world.advance(300);
        }
        await world.idle();
        expect([hp(gm, horse) < 50, hp(gm, "fighter")]).toEqual([true, 48]);
      },
    );

    test("a horse carries its rider over a narrow trap, and both go into a wide one", async () => {
      const { world, gm, stand, large, spot } = await open();
      await draw(world, "ground", [7, 7], { elevation: -6, trap: true });
      await draw(world, "ground", [12, 13], { elevation: -6, trap: true });
      const horse = await large(2, 3, 0, {});
      await stand(3, 0);
      const ride = async (column: number) => {
        await Promise.all([horse, "fighter"].map((id) => drag(token(gm, id), square(column))));
        await world.idle();
      };
      await ride(9);
      expect(cards(gm)).toEqual([]);
      await ride(16);
      expect([spot(horse), spot(), hp(gm, "fighter")]).toEqual([[12, -6], [12, -6], 52]);
    });

    test.each([
      ["after it", ["lift", "fighter"], 4000],
      ["before it", ["fighter", "lift"], 200],
    ])("a lift's passenger that is lowered %s takes no damage", async (_, order, wait) => {
      const { world, gm, stand, large } = await open();
      const lift = await large(4, 3, 9);
      await stand(4, 9);
      for (const id of order) {
        await token(gm, id === "lift" ? lift : id).update({ elevation: 0 });
        await world.advance(wait);
      }
      await world.idle();
      expect(gm.game.messages.size).toBe(0);
    });

    test("one who comes to the shaft after the lift has gone falls onto it", async () => {
      const { gm, stand, large, lowerTo } = await open();
      await lowerTo(0, await large(4, 3, 9));
      await stand(4, 9);
      await lowerTo(0);
      expect(hp(gm, "fighter")).toBe(48);
    });

    test("a rider whose mount climbs down is carried", async () => {
      const { gm, stand, large, lowerTo } = await open();
      const spider = await large(2, 3, 9, {});
      await stand(3, 9);
      await token(gm, spider).move({ elevation: 0, action: "climb" });
      await lowerTo(0);
      expect(gm.game.messages.size).toBe(0);
    });

    test.each(["boat", "passenger"])(
      "a boat keeps its passenger dry until it steps off (%s moved first)",
      async (first) => {
        const { world, gm, walk, stand, large } = await open();
        await draw(world, "water", [8, 20], { depth: 6 });
        const boat = await large(3, 3, 0);
        await stand(4, 0);
        const moves = [
          { _id: boat, ...square(10) },
          { _id: token(gm, "fighter").id, ...square(11) },
        ];
        await scene(gm).updateEmbeddedDocuments("Token", first === "boat" ? moves : moves.toReversed());
        await world.idle();
        expect([api(gm).waterState(token(gm, "fighter")), gm.game.messages.size]).toEqual([null, 0]);
        await walk(square(14));
        expect(api(gm).waterState(token(gm, "fighter"))).toBe("unchecked");
      },
    );

    test("a passenger is wet once its boat is gone, and a fall onto a boat is onto hard ground", async () => {
      const { world, gm, stand, large, lowerTo } = await open();
      await draw(world, "water", [8, 20], { depth: 6 });
      const boat = await large(3, 10, 0);
      await stand(11, 9);
      await lowerTo(0);
      expect(cardText(gm)).toContain("9 m onto hard ground");
      await token(gm, boat).delete();
      await world.idle();
      expect(api(gm).waterState(token(gm, "fighter"))).toBe("unchecked");
    });

    test.each(["actor", "token"])(
      "a pile that Item Piles has flagged on its %s neither swims nor falls",
      async (holder) => {
        const { world, gm, walk, stand, lowerTo } = await open();
        await draw(world, "water", [8, 20], { depth: 6 });
        const id = holder === "actor" ? "fighter" : "goblin";
        const pile = token(gm, id);
        await (holder === "actor" ? pile.actor : pile).update({ "flags.item-piles.data": { enabled: true } });
        await stand(3, 9, id);
        await lowerTo(0, id);
        for (const column of [9, 12]) await walk(square(column), gm, id);
        expect([gm.game.messages.size, pile.actor.statuses.size, api(gm).waterState(pile)]).toEqual([
          0,
          0,
          null,
        ]);
      },
    );

    test("with no water drawn, a shark and a burrower go under the ground, and a fighter falls", async () => {
      const { world, gm, stand, lowerTo } = await open();
      const mole = await world.createActor(
        { name: "Mole", type: "npc", hp: 9, speeds: { burrow: 20 } },
        { token: square(9) },
      );
      await stand(3, 0, "shark");
      await stand(5, 0);
      for (const id of ["shark", mole]) await lowerTo(-6, id);
      expect([cards(gm).length, elevation(gm, "shark"), elevation(gm, mole)]).toEqual([0, -6, -6]);
      await lowerTo(-6);
      expect([dice(gm, "lethal").length, elevation(gm, "fighter")]).toEqual([2, -6]);
    });

    test("a shark falls from above the ground, and into a drawn pit", async () => {
      const { world, gm, stand, lowerTo } = await open();
      await draw(world, "ground", [6, 7], { elevation: -6 });
      for (const [column, top] of [
        [3, 6],
        [6, 0],
      ]) {
        await stand(column, top, "shark");
        await lowerTo(top - 6, "shark");
      }
      expect(cards(gm, "fall")).toHaveLength(2);
    });
  });

  describe("stairs", () => {
    test("on the practice scene, a drag past the stairs into the pit is a fall of 6 m", async () => {
      const { gm, walk, stand, spot } = await open();
      await stand(2, 0, "fighter", 15);
      await walk(square(8, 15));
      expect([dice(gm, "lethal").length, spot()]).toEqual([2, [8, -6]]);
    });

    test("on their own square, they excuse a descent from 9 m and not one from 150 m", async () => {
      const { gm, stand, lowerTo } = await open();
      await stand(3, 9, "fighter", 15);
      await lowerTo(0);
      expect(cards(gm)).toEqual([]);
      await stand(3, 150, "fighter", 15);
      await lowerTo(4.5);
      expect(cardText(gm)).toContain("145.5 m");
    });

    test("a drag down them and on into a pit falls from their foot", async () => {
      const { world, gm, walk, stand, spot } = await open();
      await draw(world, "ground", [2, 3], { elevation: 9 });
      await draw(world, "ground", [4, 4], { elevation: 4.5, kind: "stairs" });
      await draw(world, "ground", [8, 8], { elevation: -6 });
      await stand(3, 9);
      await walk(square(6));
      expect([cards(gm).length, spot()]).toEqual([0, [6, 0]]);
      await stand(3, 9);
      await walk(square(8));
      expect([dice(gm, "lethal").length, spot()]).toEqual([2, [8, -6]]);
    });

    async function onSpiralStairs(...order: string[]) {
      const table = await open();
      await draw(table.world, "ground", [4, 4], { elevation: 12, kind: "stairs" });
      await table.stand(4, 12);
      await startCombat(table.gm, ...order);
      await table.walk(square(5), table.gm);
      return table;
    }

    test("a token that leaves them on its own turn settles", async () => {
      const { gm, spot } = await onSpiralStairs("fighter", "goblin");
      expect([cards(gm).length, spot()]).toEqual([0, [5, 0]]);
    });

    test.each([
      ["apply", 44],
      ["notAFall", 60],
    ])(
      "one that is moved off them on another's turn is offered, and comes down on %s",
      async (answer, points) => {
        const { world, gm, spot, expectOffer } = await onSpiralStairs("goblin", "fighter");
        expectOffer("may have been pushed");
        expect(spot()).toEqual([5, 12]);
        await click(gm, answer);
        await nextTurns(world, gm.game.combats.contents[0], answer === "apply" ? 1 : 0);
        expect([hp(gm, "fighter"), spot()]).toEqual([points, [5, 0]]);
      },
    );

    test("one whose offer is still open when its own turn comes settles", async () => {
      const { world, gm, spot } = await onSpiralStairs("goblin", "fighter");
      await gm.game.combats.contents[0].nextTurn();
      await world.idle();
      expect([hp(gm, "fighter"), spot()]).toEqual([60, [5, 0]]);
    });

    test.each([
      ["teleportToken", {}],
      ["executeScript", { source: "CONFIG.Levels.handlers.RegionHandler.stair(region, event);" }],
    ])("a walker steps into a %s region that has no floor, and is taken down by it", async (type, system) => {
      const { world, gm, walk, stand, spot, lowerTo } = await open();
      await draw(world, "ground", [2, 3], { elevation: 6, kind: "platform" });
      await draw(world, type, [4, 4], system);
      await stand(3, 6);
      await walk(square(4));
      expect(spot()).toEqual([4, 6]);
      await lowerTo(0);
      expect(gm.game.messages.size).toBe(0);
    });

    test.each([0, 40, 250])(
      "quick steps down them and down terraces, %d ms apart, hurt no one",
      async (gap) => {
        const { world, gm, player, stand } = await open();
        for (const [column, height] of [9, 7.5, 6].entries())
          await draw(world, "ground", [2 + column, 2 + column], { elevation: height });
        await draw(world, "ground", [5, 5], { elevation: 3, kind: "stairs" });
        await stand(2, 9);
        world.delayWrites(30);
        for (let step = 0; step < 5; step++) {
          await keyStep(token(player, "fighter"), { dx: 1 });
          await world.advance(gap);
        }
        await world.idle();
        expect([cards(gm).length, elevation(gm, "fighter")]).toEqual([0, 0]);
      },
    );
  });

  describe("possible places", () => {
    test.each([
      ["a pit is deleted", "ground", { elevation: -6 }, (region) => region.delete()],
      ["a lake is deleted", "water", { depth: 6 }, (region) => region.delete()],
      [
        "a pit is made a trap",
        "ground",
        { elevation: -6 },
        (region) => region.behaviors.contents[0].update({ "system.trap": true }),
      ],
    ])("when %s, the hero at its bottom stands at 0", async (_, type, system, close) => {
      const { world, gm, stand } = await open();
      const region = await draw(world, type, [6, 7], system);
      await stand(6, -6);
      await stand(12, -6, "goblin");
      await close(region);
      await world.idle();
      expect([elevation(gm, "fighter"), elevation(gm, "goblin"), cards(gm, "fall").length]).toEqual([
        0, -6, 0,
      ]);
    });

    test("a token pasted into a plateau, or out of a pit, stands on top", async () => {
      const { world, gm, stand, spot } = await open();
      await draw(world, "ground", [2, 3], { elevation: 9 });
      await draw(world, "ground", [6, 7], { elevation: -6 });
      await stand(6, -6);
      for (const [column, height] of [
        [9, 0],
        [2, 9],
      ]) {
        await paste(token(gm, "fighter"), square(column));
        await world.idle();
        expect(spot()).toEqual([column, height]);
      }
    });

    test.each([
      ["is lowered", (fighter) => typeElevation(fighter, 0), 6],
      ["walks off a cliff", (fighter) => drag(fighter, square(6)), 5],
    ])("a token that %s 9 m onto the lid of a 3 m trap springs it, for 4d6", async (_, drop, column) => {
      const { world, gm, stand, spot } = await open();
      await draw(world, "ground", [2, 5], { elevation: 9 });
      const pit = await draw(world, "ground", [6, 6], { elevation: -3, trap: true, reflexDC: 20 });
      const isShut = () => pit.behaviors.contents[0].system.trap;
      await stand(column, 9);
      await drop(token(gm, "fighter"));
      await world.idle();
      expect([cards(gm).length, dice(gm, "lethal").length, spot(), isShut()]).toEqual([1, 4, [6, -3], false]);
      expect(cardText(gm)).toContain("lands on a pit trap");
      await click(gm, "undo");
      expect([hp(gm, "fighter"), isShut()]).toEqual([60, true]);
    });

    test.each([
      ["steps down", (fighter) => drag(fighter, square(6)), 5],
      ["climbs down", (fighter) => fighter.move({ elevation: 0, action: "climb" }), 6],
    ])("a token that %s 1.5 m onto a lid springs it", async (_, drop, column) => {
      const { world, gm, stand, spot } = await open();
      await draw(world, "ground", [2, 5], { elevation: 1.5 });
      await draw(world, "ground", [6, 6], { elevation: -3, trap: true });
      await stand(column, 1.5);
      await drop(token(gm, "fighter"));
      await world.idle();
      expect([hp(gm, "fighter"), spot()]).toEqual([56, [6, -3]]);
    });

    test("a drag that Foundry splits at x = 850 ends on the trap's square, or on the one before it", async () => {
      const { world, gm, player, walk, stand, spot } = await open();
      const shapes = [{ type: "rectangle", x: 900, y: 2800, width: 50, height: 600 }];
      const behaviors = [{ type: "displayScrollingText", system: { events: ["tokenEnter"] } }];
      await scene(gm).createEmbeddedDocuments("Region", [{ name: "Sign", shapes, behaviors }]);
      await draw(world, "ground", [10, 10], { elevation: -3, trap: true, reflexDC: 20 });
      await stand(5, 0);
      const stops = [];
      gm.Hooks.on("moveToken", (_, { destination }) => stops.push(destination.x));
      await walk(square(13));
      expect([stops[0], spot()]).toEqual([850, [10, -3]]);
      world.dice.force(20, 20);
      await click(player, "check", { check: "reflex" });
      expect(spot()).toEqual([9, 0]);
    });

    test.each([0, 60, 120, 160, 200, 240, 300, 400])(
      "two steps %d ms apart past a pit never end in the rock",
      async (gap) => {
        const { world, gm, player, stand, spot } = await open();
        await draw(world, "ground", [6, 6], { elevation: -6 });
        await stand(5, 0);
        world.delayWrites(50);
        await keyStep(token(player, "fighter"), { dx: 1 });
        await world.advance(gap);
        await keyStep(token(player, "fighter"), { dx: 1 });
        await world.idle();
        expect([
          [6, -6],
          [7, 0],
        ]).toContainEqual(spot());
        expect(cards(gm).length).toBeLessThan(2);
      },
    );

    test.each([
      ["the card's Undo", (gm) => click(gm, "undo")],
      ["Ctrl+Z", (gm) => undoMove(token(gm, "fighter"))],
    ])("a token that walks on through the air after %s is offered to the GM, once", async (_, undo) => {
      const { world, gm, player, walk, stand, spot } = await open();
      await draw(world, "ground", [2, 5], { elevation: 9 });
      await stand(5, 9);
      await walk(square(6));
      await undo(gm);
      await world.idle();
      const points = hp(gm, "fighter");
      for (const column of [7, 8]) await walk(square(column));
      expect([cards(gm).length, cards(player).length, spot()]).toEqual([2, 1, [8, 9]]);
      expect(cardText(gm)).toContain("Undo left it in the air");
      await click(gm, "apply", { card: lastCard(gm) });
      expect([spot(), points - hp(gm, "fighter")]).toEqual([[8, 0], 12]);
    });

    test("after Undo a token may step back, and after “Not a fall” it may walk on", async () => {
      const { world, gm, walk, stand, spot } = await open();
      await draw(world, "ground", [2, 5], { elevation: 9 });
      await stand(5, 9);
      for (const [answer, column] of [
        ["undo", 5],
        ["notAFall", 8],
      ] as const) {
        await walk(square(6));
        await click(gm, answer);
        await walk(square(column));
      }
      expect([cards(gm).length, spot(), hp(gm, "fighter")]).toEqual([2, [8, 9], 60]);
    });

    test("Undo on a trap's card does not shut the lid on another creature", async () => {
      const { world, gm, walk, stand, spot } = await open();
      const pit = await draw(world, "ground", [6, 7], { elevation: -6, trap: true });
      await stand(3, 0);
      await stand(10, 0, "goblin");
      await walk(square(9));
      await walk(square(7), gm, "goblin");
      await click(gm, "undo", { card: cards(gm)[0] });
      expect([spot(), spot("goblin"), pit.behaviors.contents[0].system.trap]).toEqual([
        [9, 0],
        [7, -6],
        false,
      ]);
    });
  });
});

test.each(["usual", "contrary"] as const)(
  "over a hole in a street, the GM is offered 2d6 (%s)",
  async (profile) => {
    const world = await play({ system: "generic", foundry: 14, units: "ft", profile });
    const { gm, player } = world;
    const street = await draw(world, "defineSurface", [2, 12], {});
    const hole = { type: "rectangle", ...square(6), width: 100, height: 100, hole: true };
    await street.update({ elevation: { bottom: 0, top: 20 }, shapes: [...street._source.shapes, hole] });
    const underpass = await draw(world, "defineSurface", [2, 12], {});
    await underpass.update({ elevation: { bottom: -20, top: 0 } });
    await place(gm, "fighter", square(5));
    await drag(token(player, "fighter"), square(6));
    await world.idle();
    expect(cardText(gm)).toMatch(/hole.*At stake: 2d6/);
    expect([cards(player).length, elevation(gm, "fighter"), actions(lastCard(gm))]).toEqual([
      0,
      0,
      ["apply", "notAFall"],
    ]);
    await click(gm, "apply");
    expect([elevation(gm, "fighter"), dice(gm, "lethal").length]).toEqual([-20, 2]);
  },
);

test("on pf1, a vehicle is lowered and slid over a cliff with no card", async () => {
  const world = await play({ system: "pf1", units: "m" });
  const { gm } = world;
  await draw(world, "ground", [2, 5], { elevation: 9 });
  const actor = await gm.Actor.create({ name: "Airship", type: "vehicle" });
  const [ship] = await scene(gm).createEmbeddedDocuments("Token", [
    { actorId: actor.id, ...square(4), elevation: 9 },
  ]);
  await drag(ship, square(8));
  await world.idle();
  expect(ship._source.elevation).toBe(9);
  await typeElevation(ship, 0);
  await world.idle();
  expect(gm.game.messages.size).toBe(0);
});

test("on D35E, a boat that is an object keeps its passenger dry", async () => {
  const world = await play({ system: "D35E", units: "m" });
  const { gm } = world;
  await draw(world, "water", [8, 20], { depth: 6 });
  const actor = await gm.Actor.create({ name: "Barge", type: "object" });
  await scene(gm).createEmbeddedDocuments("Token", [
    { actorId: actor.id, ...square(10), width: 3, height: 3 },
  ]);
  await place(gm, "fighter", square(11));
  expect(api(gm).waterState(token(gm, "fighter"))).toBeNull();
});
