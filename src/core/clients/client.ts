import type { Skill } from '../skill/skill';
import type { Evidence } from './evidence';
import type { ClientId } from './ids';
import type { Problem } from './problem';

/** What a client makes of one folder, before any other skill is considered. */
export interface Load<Loaded = LoadedSkill> {
  readonly problems: readonly Problem[];
  /** Absent if the skill is rejected, or if the outcome is unknown. */
  readonly loaded?: Loaded;
}

export interface LoadedSkill {
  /** The name that the client knows the skill by. */
  readonly name: string;
  /** As it is read from the file, before the listing escapes or cuts it. */
  readonly description: string;
  /** What the client takes for the body. */
  readonly body: string;
  /** The names of its arguments, in a client that substitutes them. */
  readonly argumentNames?: readonly string[];
  readonly modelMayInvoke: boolean;
  readonly userMayInvoke: boolean;
}

export type Scope = 'project' | 'personal' | 'plugin';

/** Where a skill is installed and how it has been used. */
export interface Placement {
  readonly scope: Scope;
  /** The plugin's name, for the `plugin` scope. */
  readonly plugin?: string;
  /** Whether that plugin is a portable Agent Plugin, with `plugin.json` at its root. */
  readonly isPortable?: boolean;
  readonly usage?: { readonly count: number; readonly daysAgo: number };
  /** Claude Code's `skillOverrides` setting for the skill. */
  readonly override?: 'on' | 'name-only' | 'user-invocable-only' | 'off';
  /**
   * The folder that holds the skill, where it is not the client's usual one for the scope:
   * absolute, from the project, or from the home folder if it starts with `~/`.
   */
  readonly base?: string;
}

export interface Installed extends Placement {
  readonly skill: Skill;
}

/** Values for a client's controls, by key. A missing key means the client's default. */
export type ClientSettings = Readonly<Record<string, string | number | boolean | undefined>>;

/** A setting that really changes a client's listing. */
export type Control = {
  readonly key: string;
  readonly label: string;
  /** Its name in the real client's settings or environment. */
  readonly setting?: string;
  readonly hint?: string;
} & (
  | { readonly kind: 'switch'; readonly default: boolean }
  | { readonly kind: 'text'; readonly default: string }
  | {
      readonly kind: 'number';
      readonly default?: number;
      readonly min: number;
      readonly max?: number;
      readonly step?: number;
    }
  | {
      readonly kind: 'choice';
      readonly default: string;
      readonly options: readonly { readonly value: string; readonly label: string }[];
    }
);

export interface SkillsFolder {
  /** From the project, or from the home folder if it starts with `~/`. `PLUGIN` is any plugin. */
  readonly path: string;
  readonly scope: Scope;
}

/** Plain data about a modelled client, light enough for the page to import. */
export interface ClientFacts {
  readonly id: ClientId;
  /** The version that the model was checked against. */
  readonly version: string;
  readonly evidence: Evidence;
  /** Where the client looks for skills, in the order it reads them. */
  readonly folders: readonly SkillsFolder[];
  /** How a user calls a skill, with `NAME` in the place of its name. */
  readonly call?: string;
  /** How the real listing can differ from the one that is shown. */
  readonly caveat?: string;
  readonly controls: readonly Control[];
}

export type EntryState =
  | 'whole'
  | 'cut'
  | 'name-only'
  /** Loaded, but kept from the model by the skill itself or by a setting. */
  | 'hidden'
  /** Loaded, but pushed out by the budget or by another skill of the same name. */
  | 'left-out'
  | 'not-loaded'
  | 'unknown';

/** What becomes of one skill in one client's listing. */
export interface Entry {
  readonly skillId: string;
  /** For a further skill that the client finds inside the folder, the path of its SKILL.md. */
  readonly nested?: string;
  readonly name: string;
  readonly state: EntryState;
  /** Why the state is not `whole`, as a sentence in which backticks mark code. */
  readonly reason?: string;
  /** The entry exactly as it is sent. Absent if the skill has no entry of its own. */
  readonly text?: string;
  /** Text that the model does not get, and the offset in `text` where it would have stood. */
  readonly lost?: { readonly text: string; readonly at: number };
  /** How much of the description is sent. Absent if the skill is not loaded or is hidden. */
  readonly description?: {
    /** In the characters that the client counts, with anything that it adds or escapes. */
    readonly kept: number;
    readonly length: number;
    /** For a cut entry, the field that is cut and the offset in its YAML value. */
    readonly cut?: { readonly field: string; readonly offset: number };
  };
  /** What the entry is charged, in the budget's unit, or else its length. */
  readonly cost: number;
}

export interface Budget {
  readonly limit: number;
  readonly unit: string;
  /** Everything charged: the entries, the bundled skills and any overhead. */
  readonly used: number;
  readonly bundled: number;
}

export interface Listing {
  /** At least one for each installed skill. Those with `text` come first, in the order sent. */
  readonly entries: readonly Entry[];
  /** Lines of the listing that depend on the skills but are not entries, such as path aliases. */
  readonly linesBefore: readonly string[];
  readonly linesAfter: readonly string[];
  /** The client's own skills, which are given as a size and never as text. */
  readonly bundled: { readonly count: number; readonly length: number };
  /** The length of the client's fixed prose around the entries, where it has been measured. */
  readonly preamble?: number;
  /** Absent if the client has no budget. */
  readonly budget?: Budget;
}

/** The one model of a client whose listing has been observed. */
export interface Client {
  readonly facts: ClientFacts;
  load(skill: Skill): Load;
  list(installed: readonly Installed[], settings: ClientSettings): Listing;
}
