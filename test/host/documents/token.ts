import { Token } from "../canvas/token.js";
import { Collection } from "../data/collection.js";
import { syntheticSource } from "../data/store.js";
import { shownAt } from "../movement/animation.js";
import { positionOf, preMove } from "../movement/plan.js";
import { announceMove, changeState, pauseMove, restingMovement } from "../movement/progress.js";
import { LEVELS } from "../server/permissions.js";
import type { Loose, Source } from "../types.js";
import { Document } from "./document.js";

/** api:TokenDocument */
export class TokenDocument extends Document {
  static documentName = "Token";

  /** Positions are whole pixels (api:TokenPosition). */
  static cleanData(data: Source): Source {
    for (const key of ["x", "y"]) if (typeof data[key] === "number") data[key] = Math.round(data[key]);
    if (data.delta === null) data.delta = {};
    return data;
  }

  /** Into the viewed combat (#9068). [memory] One is created if there is none. */
  static async createCombatants(
    tokens: Loose[],
    { combat = this.client.game.combat }: Source = {},
  ): Promise<Loose[]> {
    const { Combat, canvas } = this.client;
    const encounter = combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
    const combatants = tokens
      .filter((token) => !encounter.getCombatantByToken(token))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return encounter.createEmbeddedDocuments("Combatant", combatants);
  }

  // These three are animated; `_source` has the stored values (#11411, #11398).
  get x(): number {
    return shownAt(this).x;
  }

  get y(): number {
    return shownAt(this).y;
  }

  get elevation(): number {
    return shownAt(this).elevation;
  }

  /** #12393 */
  get movementAction(): string {
    return this._source.movementAction ?? this.client.CONFIG.Token.movement.defaultAction;
  }

  get movement(): Source {
    return (this._movement ??= restingMovement(this));
  }

  get movementHistory(): Source[] {
    return this._movementHistory;
  }

  /** Null on a scene that is not viewed (#9422), and on a level that is out of sight. */
  get object(): Loose {
    const drawn = this.parent?.isView && this.parent.tokens.get(this.id) === this;
    if (!drawn) return null;
    return (this._object ??= this.client.canvas._shows(this) ? new Token(this) : null);
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get baseActor(): Loose {
    return this.client.game.actors.get(this.actorId) ?? null;
  }

  get actor(): Loose {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (this._synthetic?.id !== this.actorId) {
      const source = syntheticSource(this._tab.store, this._source);
      this._synthetic = new this.client.CONFIG.Actor.documentClass(source, { parent: this, stored: true });
      this._synthetic.prepareData();
    }
    return this._synthetic;
  }

  /** In the combat that this client views, and no other. */
  get combatant(): Loose {
    return this.client.game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get regions(): Set<Loose> {
    return new Set(this.parent.regions.filter((region: Loose) => this.testInsideRegion(region)));
  }

  getEmbeddedCollection(name: string): Collection {
    if (name !== "Actor") return super.getEmbeddedCollection(name);
    return new Collection(this.actor?.isToken ? [[this.actor.id, this.actor]] : []);
  }

  /** It follows its actor (#9655), and with none it is everyone's (#12832). */
  getUserLevel(user?: Loose): number {
    return (this.delta.ownership ? this.actor : this.baseActor)?.getUserLevel(user) ?? LEVELS.OWNER;
  }

  /** #9068 */
  async toggleCombatant({ active = !this.inCombat }: Source = {}): Promise<boolean> {
    await (active ? this.client.TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Source = {}): Source {
    return this.parent.grid._tokenSize(width, height);
  }

  /** The middle of its box. On hexes, Foundry takes a large token's centroid instead (#10151). */
  getCenterPoint(position: Source = {}): Source {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width, height } = this.getSize(position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** On a grid it rounds the elevation too (#11711, #14707). */
  getSnappedPosition(position: Source = {}): Source {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width = this.width, height = this.height } = position;
    const { grid } = this.parent;
    if (grid.isGridless) return { x, y, elevation };
    const rounded = Math.round(elevation / grid.distance) * grid.distance;
    return { ...grid._snapToken({ x, y, width, height }), elevation: rounded };
  }

  /** Empty on a gridless scene. */
  getOccupiedGridSpaceOffsets(position: Source = {}): Source[] {
    const { x = this.x, y = this.y } = position;
    return this.parent.grid._spacesUnder({ x, y, ...this.getSize(position) });
  }

  /**
   * The centre on v13; on v14 the centre of each occupied square (#10831, #13633).
   * Unverified: that those points move with a token that is off the grid, and that its level must be the region's.
   */
  testInsideRegion(region: Loose, position: Source = positionOf(this)): boolean {
    if (!region._isOn(position.level ?? this._source.level)) return false;
    const onSpaces =
      this._tab.options.foundry >= 14 &&
      Math.max(position.width ?? this.width, position.height ?? this.height) > 1;
    const centres = onSpaces ? this._spaceCentres(position) : [];
    const points = centres.length > 0 ? centres : [this.getCenterPoint(position)];
    return points.some(({ x, y }) => region.testPoint({ x, y, elevation: position.elevation }));
  }

  _spaceCentres(position: Source): Source[] {
    const snapped = { ...position, ...this.getSnappedPosition(position) };
    const [dx, dy] = ["x", "y"].map((key) => (position[key] ?? this[key]) - snapped[key]);
    return this.getOccupiedGridSpaceOffsets(snapped)
      .map((offset) => this.parent.grid.getCenterPoint(offset))
      .map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  }

  /** Resolves at the first checkpoint on v13, and at the end of the path on v14 (#13572). */
  async move(waypoints: Loose, options: Source = {}): Promise<boolean> {
    const { method, constrainOptions, autoRotate, showRuler, ...rest } = options;
    const asked = { waypoints: [waypoints].flat(), method, constrainOptions, autoRotate, showRuler };
    if (!(await this.update({}, { ...rest, movement: { [this.id]: asked } }))) return false;
    return this._tab.options.foundry < 14 || this._finished;
  }

  stopMovement(): boolean {
    return changeState(this, "stopped");
  }

  pauseMovement(): (() => Promise<boolean>) | null {
    return pauseMove(this);
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  async _preUpdate(changes: Source = {}, options: Source = {}): Promise<boolean> {
    return preMove(this, changes, options);
  }

  _announce(fireHooks: () => void, write: Source = {}): void {
    const { action, entry, options, initiator } = write;
    if (entry.delta) this._synthetic?.reset();
    if (action === "delete") this._object?._destroy();
    const before = this._object;
    const announce = options._movement?.[this.id] ? () => announceMove(this, write, fireHooks) : fireHooks;
    if (action === "update" && entry.level && before) before._changeLevel(announce);
    else announce();
    // Unverified: whether a change of flags alone refreshes the token.
    const isUnseen = this._tab.contrary && Object.keys(entry).every((key) => /^(_|flags)/.test(key));
    if (action === "create" || (action === "update" && !before)) this.object?._draw();
    else if (action === "update" && !isUnseen) this.object?._refresh();
    if (action === "delete" && initiator) this._tab.guard(() => this._leaveCombats());
  }

  async _leaveCombats(): Promise<void> {
    for (const combat of this.client.game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }: Loose) => id);
      if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
