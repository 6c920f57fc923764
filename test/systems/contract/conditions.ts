import { expect, it } from "vitest";
import type { Table } from "../table.js";

export function conditionContract(table: Table): void {
  it("lists the module's conditions once among the status effects", () => {
    const all = Array.from<{ id: string }>(table.gm.CONFIG.statusEffects);
    const ids = all.map(({ id }) => id).filter((id) => id.startsWith("fd") && id !== "fdNoDexToAC");
    expect(ids).toEqual(["fdFalling", "fdUnbalanced", "fdClimbing"]);
  });

  it.each(["prone", "fdFalling", "fdUnbalanced", "fdClimbing"])(
    "sets %s, and leaves nothing of it",
    async (id) => {
      const { actor } = await table.token(await table.actor());
      await table.set(actor, { [id]: true });
      expect([table.adapter.hasCondition(actor, id), actor.statuses.has(id)]).toEqual([true, true]);
      await table.set(actor, { [id]: false });
      expect(table.adapter.hasCondition(actor, id)).toBe(false);
      expect([actor.effects.size, actor.items.size]).toEqual([0, 0]);
    },
  );

  it.each(["prone", "fdUnbalanced"])("does not double %s when two calls overlap", async (id) => {
    const { actor } = await table.token(await table.actor());
    await Promise.all([table.set(actor, { [id]: true }), table.set(actor, { [id]: true })]);
    expect(actor.effects.filter(({ statuses }: { statuses: Set<string> }) => statuses.has(id))).toHaveLength(
      1,
    );
  });

  it("writes nothing when there is nothing to change", async () => {
    const { actor } = await table.token(await table.actor());
    await table.set(actor, { prone: true, fdUnbalanced: true });
    const writes: string[] = [];
    for (const verb of ["preCreate", "preUpdate", "preDelete"])
      for (const name of ["Actor", "Item", "ActiveEffect"])
        table.gm.Hooks.on(verb + name, () => void writes.push(verb + name));
    await table.set(actor, { prone: true, fdUnbalanced: true, fdFalling: false });
    expect(writes).toEqual([]);
  });

  it("keeps an unlinked token's conditions to that token", async () => {
    const base = await table.actor({ type: "npc" });
    const token = await table.token(base, { actorLink: false });
    await table.set(token.actor, { prone: true, fdUnbalanced: true });
    for (const id of ["prone", "fdUnbalanced"])
      expect([token.actor, base].map((actor) => table.adapter.hasCondition(actor, id))).toEqual([
        true,
        false,
      ]);
  });
}
