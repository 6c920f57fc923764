import { ForcedDeletion } from "../data/operators.js";
import { hasPermission, LEVELS, ROLES } from "../server/permissions.js";
import type { Loose, Source } from "../types.js";
import { Document } from "./document.js";

const HOTBAR_SLOTS = 50;

class UserTargets extends Set<Loose> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }

  first(): Loose {
    return [...this][0];
  }
}

/** api:User */
export class User extends Document {
  static documentName = "User";

  static cleanData(data: Source): Source {
    return data.character?.id ? { ...data, character: data.character.id } : data;
  }

  _initialize(): void {
    super._initialize();
    this.active ??= this._tab.connection.online.includes(this.id);
    this.viewedScene ??= null;
    this.targets ??= new UserTargets();
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === this.client.game.userId;
  }

  /** True in every tab of that user (farling42/foundryvtt-socketlib#3). */
  get isActiveGM(): boolean {
    return this === this.client.game.users.activeGM;
  }

  get character(): Loose {
    return this.client.game.actors?.get(this._source.character) ?? null;
  }

  getUserLevel(user: Loose): number {
    return user.id === this.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  hasRole(role: keyof typeof ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  /** With no slot, the first free one (api:User). */
  async assignHotbarMacro(macro: Loose, slot?: number | string): Promise<Loose> {
    const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
    const chosen = Number(slot) || slots.find((free) => !this.hotbar[free]);
    if (!slots.includes(chosen!)) throw new Error("No such slot is available on the hotbar.");
    return this.update({ hotbar: { [chosen!]: macro?.id ?? new ForcedDeletion() } });
  }
}
