import type { TargetId } from '../clients/ids';
import type { Problem } from '../clients/problem';
import { problemsFor, type TargetCause } from '../clients/targets';
import { frontmatterIn, frontmatterOf, type Frontmatter } from '../skill/frontmatter';
import { createFile, mainFileOf, SKILL_FILE, type Skill, type SkillFile } from '../skill/skill';

type Kind = TargetCause['kind'];
export type CauseOf<Of extends Kind> = Extract<TargetCause, { kind: Of }>;

/** One target's problem. */
export interface Hit<Of extends Kind = Kind> extends Problem<CauseOf<Of>> {
  readonly target: TargetId;
}

/** A skill under check, with the problems of the chosen targets that no rule has explained yet. */
export class Subject {
  /** SKILL.md, or an empty stand-in. */
  readonly main: SkillFile;
  /** Has no fields if SKILL.md cannot be read. */
  readonly view: Frontmatter;
  #unexplained: readonly Hit[];

  constructor(
    readonly skill: Skill,
    readonly targets: readonly TargetId[],
  ) {
    this.main = mainFileOf(skill) ?? createFile(SKILL_FILE, '');
    this.view = frontmatterOf(this.main) ?? frontmatterIn('');
    this.#unexplained = targets.flatMap((target) =>
      problemsFor(target, skill).map((problem) => ({ ...problem, target })),
    );
  }

  /** Hands a rule the problems that it explains. Later rules no longer see them. */
  take<Of extends Kind>(
    kind: Of,
    where?: (cause: Hit<Of>['cause'], target: TargetId) => boolean,
  ): Hit<Of>[] {
    const taken = this.peek(kind).filter(({ cause, target }) => where?.(cause, target) ?? true);
    if (taken.length > 0) {
      const gone = new Set<unknown>(taken);
      this.#unexplained = this.#unexplained.filter((hit) => !gone.has(hit));
    }
    return taken;
  }

  /** The same problems, left for a later rule too. */
  peek<Of extends Kind>(kind: Of): Hit<Of>[] {
    return this.#unexplained.filter((hit): hit is Hit & Hit<Of> => hit.cause.kind === kind);
  }
}
