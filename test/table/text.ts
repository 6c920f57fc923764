/** The table's own words, in English then French. The module's are in its language files. */
const WORDS = {
  title: ["Practice table", "Table d’essai"],
  hint: [
    "Drag a token up the cliff, then off its right edge. Right-click a token for its buttons.",
    "Glissez un token en haut de la falaise, puis dans le vide, à droite. Clic droit : ses boutons.",
  ],
  badChoice: [
    "In the address, {name} cannot be “{value}”. It is one of: {choices}.",
    "Dans l’adresse, {name} ne peut pas valoir « {value} ». Valeurs possibles : {choices}.",
  ],
  badSeed: [
    "In the address, seed must be a whole number, not “{value}”.",
    "Dans l’adresse, seed doit être un nombre entier, pas « {value} ».",
  ],
  lang: ["Language", "Langue"],
  "lang.en": ["English", "English"],
  "lang.fr": ["Français", "Français"],
  system: ["Game system", "Système de jeu"],
  "system.pf1": ["Pathfinder 1e", "Pathfinder 1"],
  "system.D35E": ["D&D 3.5", "D&D 3.5"],
  "system.generic": ["Other system", "Autre système"],
  foundry: ["Foundry version", "Version de Foundry"],
  "foundry.13": ["v13", "v13"],
  "foundry.14": ["v14", "v14"],
  units: ["Units", "Unités"],
  "units.m": ["Metres", "Mètres"],
  "units.ft": ["Feet", "Pieds"],
  gms: ["Game masters", "Meneurs de jeu"],
  "gms.0": ["No GM", "Sans MJ"],
  "gms.1": ["1 GM", "1 MJ"],
  "gms.2": ["2 GMs", "2 MJ"],
  theme: ["Theme", "Thème"],
  "theme.mixed": ["Mixed", "Mixte"],
  "theme.light": ["Light", "Clair"],
  "theme.dark": ["Dark", "Sombre"],
  gm: ["GM", "MJ"],
  gm2: ["Second GM", "Second MJ"],
  player: ["Player", "Joueur"],
  enlarge: ["Enlarge or shrink this screen", "Agrandir ou réduire cet écran"],
  view: ["Side view of the scene", "Scène vue de côté"],
  stairs: ["Stairs", "Escalier"],
  pit: ["Pit", "Fosse"],
  cliff: ["Cliff", "Falaise"],
  trap: ["Trap", "Piège"],
  tower: ["Tower", "Tour"],
  river: ["River →", "Rivière →"],
  lake: ["Lake", "Lac"],
  bridge: ["Bridge", "Pont"],
  editPlace: ["Edit: {name} {length}", "Modifier : {name} {length}"],
  save: ["Save", "Enregistrer"],
  cancel: ["Cancel", "Annuler"],
  notSaved: ["Nothing was saved.", "Rien n’a été enregistré."],
  "field.unreadable": [
    "“{label}” must be a number, with no unit.",
    "« {label} » doit être un nombre, sans unité.",
  ],
  "field.ambiguous": [
    "In “{label}”, {text} can be read in two ways. Write it like 1500 or 1.5.",
    "Dans « {label} », {text} peut se lire de deux façons. Écrivez par exemple 1500 ou 1,5.",
  ],
  "field.notWhole": ["“{label}” must be a whole number.", "« {label} » doit être un nombre entier."],
  "field.tooLow": ["“{label}” must be {limit} or more.", "« {label} » doit valoir au moins {limit}."],
  "field.tooHigh": ["“{label}” must be {limit} or less.", "« {label} » doit valoir au plus {limit}."],
  "field.blank": ["“{label}” needs a value.", "« {label} » demande une valeur."],
  "field.refused": ["“{label}” cannot be {text}.", "« {label} » ne peut pas valoir {text}."],
  reload: ["Reload this screen", "Recharger cet écran"],
  elevation: ["Elevation", "Altitude"],
  target: ["Target (T)", "Cibler (T)"],
  targeted: ["targeted", "ciblé"],
  hide: ["Hide from players", "Cacher aux joueurs"],
  hidden: ["hidden", "caché"],
  selectToken: ["Click a token to see its sheet.", "Cliquez sur un token pour voir sa fiche."],
  hp: ["HP", "PV"],
  temp: ["Temp.", "Temp."],
  nonlethal: ["Non-lethal", "Non-létaux"],
  armorClass: ["AC", "CA"],
  addCondition: ["+ Condition", "+ État"],
  removeCondition: ["Remove: {name}", "Retirer : {name}"],
  chat: ["Chat", "Tchat"],
  emptyChat: ["Falls will appear here.", "Les chutes s’afficheront ici."],
  hotbar: ["Macros", "Macros"],
  turnOrder: ["Turn order", "Ordre du tour"],
  startCombat: ["Start a combat", "Lancer un combat"],
  noCombat: ["No combat", "Pas de combat"],
  round: ["Round {round}", "Round {round}"],
  previousTurn: ["Previous turn", "Tour précédent"],
  nextTurn: ["Next turn", "Tour suivant"],
  endCombat: ["End the combat", "Terminer le combat"],
  settings: ["Module settings", "Paramètres du module"],
  noSettings: ["The GM holds all the settings.", "Tous les paramètres reviennent au MJ."],
  close: ["Close", "Fermer"],
  journal: ["Journal", "Journal"],
  note: [
    "The ledge crumbles: [[/fall {fall}]]. A stone follows: [[/drop {weight} {height}]].",
    "La corniche cède : [[/fall {fall}]]. Une pierre suit : [[/drop {weight} {height}]].",
  ],
} as const;

/** The conditions that bear on a fall or a swim. The stand-in systems have no translations of their own. */
const CONDITIONS: Record<string, [string, string]> = {
  dead: ["Dead", "Mort"],
  disabled: ["Disabled", "Hors de combat"],
  dying: ["Dying", "Mourant"],
  grappled: ["Grappled", "Agrippé"],
  helpless: ["Helpless", "Sans défense"],
  paralysis: ["Paralysed", "Paralysé"],
  paralyzed: ["Paralysed", "Paralysé"],
  prone: ["Prone", "À terre"],
  staggered: ["Staggered", "Chancelant"],
  stunned: ["Stunned", "Étourdi"],
  unconscious: ["Unconscious", "Inconscient"],
};

export function conditionName(id: string, lang: string): string | undefined {
  return CONDITIONS[id]?.[lang === "fr" ? 1 : 0];
}

export type Word = keyof typeof WORDS;
export type Text = (word: Word, data?: Record<string, string | number>) => string;

export function textIn(lang: string | null): Text {
  return (word, data = {}) =>
    WORDS[word][lang === "fr" ? 1 : 0].replace(/{(\w+)}/g, (_, name) => `${data[name]}`);
}
