function find(uuid: string | null, documentName: string): unknown {
  if (uuid === null) return null;
  try {
    const found = fromUuidSync(uuid);
    return found && "documentName" in found && found.documentName === documentName ? found : null;
  } catch {
    // The uuid of an unlinked token's actor throws once the token is linked.
    return null;
  }
}

export function tokenAt(uuid: string | null): TokenDocument | null {
  return find(uuid, "Token") as TokenDocument | null;
}

/** On every scene. */
export function allTokens(): TokenDocument[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
}

export function actorAt(uuid: string | null): Actor.Implementation | null {
  return find(uuid, "Actor") as Actor.Implementation | null;
}

/** Pathfinder and most other systems have an actor type for ships and carts. D&D 3.5 makes them objects. */
export function isVehicle(actor: Actor.Implementation): boolean {
  const type: string = actor.type;
  return type === "vehicle" || type === "object";
}

interface Owned {
  readonly hidden?: boolean;
  readonly actor?: Actor.Implementation | null;
  testUserPermission(user: User, level: "OWNER"): boolean;
}

/** Foundry gives a token with no actor to every player, even while the GM hides it from them. */
function isHiddenProp(document: Owned): boolean {
  return document.hidden === true && document.actor === null;
}

export function owns(user: User, document: Owned | null): boolean {
  if (user.isGM) return true;
  return document !== null && !isHiddenProp(document) && document.testUserPermission(user, "OWNER");
}
