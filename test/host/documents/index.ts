import { Actor, ActiveEffect, Item } from "./actor.js";
import { ChatMessage } from "./chat-message.js";
import { Combat, Combatant } from "./combat.js";
import { Document } from "./document.js";
import { Macro } from "./macro.js";
import { TileDocument, WallDocument } from "./placeables.js";
import { Region, RegionBehavior } from "./region.js";
import { Level, Scene } from "./scene.js";
import { Setting } from "./setting.js";
import { TokenDocument } from "./token.js";
import { User } from "./user.js";

class JournalEntry extends Document {
  static documentName = "JournalEntry";
}

class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

/** By global name. */
export const DOCUMENT_CLASSES = {
  ...{ Actor, ActiveEffect, Item, ChatMessage, Combat, Combatant, Macro, Scene, Level, Setting, User },
  ...{ RegionDocument: Region, RegionBehavior, TokenDocument, JournalEntry, JournalEntryPage },
  ...{ TileDocument, WallDocument },
};
