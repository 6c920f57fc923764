import { grants, plainName, type Ability, type AbilityCandidate } from "./abilities.js";

/** What spares a creature part of a fall. Heights are in metres. */
export interface SofteningEffects {
  readonly ignoredHeight: number;
  readonly fewerDice: number;
  readonly leastDamage: boolean;
  readonly landsStanding: boolean;
  readonly catsFall: boolean;
}

const WORN = /^(equipment|buff)$/;
const ARMOR =
  /\b(armou?r|shield|buckler|(chain)?mail|chain shirt|(breast|full)?plate|studded leather|armure|bouclier|ecu|targe|rondache|pavois|harnois|cuirasse|mailles|cuir cloute|clibanion)\b/;

/** `isArmor` is the sheet's word that the item is armour or a shield. Without it, a name must say so. */
type Candidate = AbilityCandidate & { readonly isArmor: boolean };

type Softener = Omit<Ability, "sources"> & Partial<SofteningEffects>;

/** Each has its line on the card under `FALLS.Fall.Softener`. */
// prettier-ignore
export const SOFTENERS = {
  bootsOfTheCat: { names: /\b(boots of the cat|bottes du chat)\b/, leastDamage: true, landsStanding: true },
  catsFall: { names: /^(cat'?s fall|chute feline)\b/, catsFall: true },
  bootsOfLanding: { names: /\b(boots of landing|bottes (d'atterrissage|de reception))\b/, fewerDice: 2, landsStanding: true },
  landingArmor: { names: /^(?!.*\b(boots?|bottes?)\b).*\b(landing|d'atterrissage|de reception)\b/, types: WORN, ignoredHeight: 18, landsStanding: true },
} as const satisfies Record<string, Softener>;

export type SoftenerId = keyof typeof SOFTENERS;
export const SOFTENER_IDS = Object.keys(SOFTENERS) as SoftenerId[];

export function effectsOf(ids: readonly SoftenerId[]): SofteningEffects {
  const all = ids.map((id): Softener => SOFTENERS[id]);
  return {
    ignoredHeight: Math.max(0, ...all.map(({ ignoredHeight = 0 }) => ignoredHeight)),
    fewerDice: Math.max(0, ...all.map(({ fewerDice = 0 }) => fewerDice)),
    leastDamage: all.some(({ leastDamage }) => leastDamage),
    landsStanding: all.some(({ landsStanding }) => landsStanding),
    catsFall: all.some(({ catsFall }) => catsFall),
  };
}

export function softenersAmong(candidates: readonly Candidate[]): SoftenerId[] {
  const armors = candidates.filter(
    ({ isArmor, names }) => isArmor || names.some((name) => ARMOR.test(plainName(name))),
  );
  return SOFTENER_IDS.filter((id) =>
    (id === "landingArmor" ? armors : candidates).some((item) =>
      grants(item, { sources: [], ...SOFTENERS[id] }),
    ),
  );
}
