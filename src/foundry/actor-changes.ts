type Changed = Actor.Implementation | Item.Implementation | ActiveEffect.Implementation;

function actorOf(document: Changed | null): Actor.Implementation | null {
  if (!document) return null;
  return document.documentName === "Actor" ? document : actorOf(document.parent);
}

/** Runs on every client when an actor, or one of its items or effects, has changed. */
export function onActorChange(listener: (actor: Actor.Implementation) => void): void {
  const changed = (document: Changed): void => {
    const actor = actorOf(document);
    if (actor) listener(actor);
  };
  Hooks.on("updateActor", changed);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, changed);
    Hooks.on(`${verb}ActiveEffect`, changed);
  }
}
