export interface DamagePart {
  readonly roll: { readonly total?: number | undefined };
  readonly damageType: string | null;
  readonly damageTypeUid: string | null;
  readonly source?: string;
}

/** The ids that the pack `damage-types` marks as energy. */
const ENERGY = /^(energy|damage-(untyped-energy|healing|repair)$)/;

/**
 * The parts that, added to a hit, halve what it would deal and round it down once. The system deals all physical
 * damage together, and at least 1 of it, then each energy apart, and at least 0. Resistances apply by type, so
 * each type loses its own half, and the odd points that are left go to the first types.
 */
export function halvingParts(parts: readonly DamagePart[], label: string): DamagePart[] {
  const types = new Map<string, { first: DamagePart; sum: number }>();
  for (const part of parts) {
    const type = types.get(part.damageTypeUid ?? "") ?? { first: part, sum: 0 };
    type.sum += part.roll.total ?? 0;
    types.set(part.damageTypeUid ?? "", type);
  }
  const shares = [...types].map(([uid, type]) => {
    const isEnergy = ENERGY.test(uid);
    return { ...type, isEnergy, dealt: isEnergy ? Math.max(0, type.sum) : type.sum, half: 0 };
  });
  const physical = shares.filter(({ isEnergy }) => !isEnergy);
  const total = (list: typeof shares, key: "dealt" | "half"): number =>
    list.reduce((sum, share) => sum + share[key], 0);
  const [weapon] = physical;
  if (weapon) weapon.dealt += Math.max(0, 1 - total(physical, "dealt"));
  if (total(shares, "dealt") <= 1) return [];

  for (const share of shares) share.half = Math.floor(share.dealt / 2);
  let spare = Math.floor(total(shares, "dealt") / 2) - total(shares, "half");
  for (const share of [...physical, ...shares.filter(({ isEnergy }) => isEnergy)])
    if (share.dealt % 2 !== 0 && spare-- > 0) share.half++;
  // The point that the system would add comes off an energy.
  const donor = shares.find(({ isEnergy, half }) => isEnergy && half > 0);
  if (weapon && donor && total(physical, "half") < 1) {
    weapon.half++;
    donor.half--;
  }

  const source = foundry.utils.escapeHTML(label);
  return shares.flatMap(({ first: { damageType, damageTypeUid }, sum, half }) =>
    half === sum
      ? []
      : { roll: new Roll(String(half - sum)).evaluateSync(), damageType, damageTypeUid, source },
  );
}
