import type { ImportNote } from '../../core/importing/tree';
import type { PluginDetails } from '../../core/packaging/options';
import type { Skill } from '../../core/skill/skill';
import { openOverlay } from '../kit/overlays';

export interface ImportSummary {
  readonly skills: readonly Skill[];
  readonly notes: readonly ImportNote[];
  /** A manifest's details that were not used, because the export form was filled in already. */
  readonly unusedPlugin?: PluginDetails;
}

class LastImport {
  summary = $state.raw<ImportSummary>();

  async show(summary = this.summary): Promise<void> {
    const action = summary && (await openOverlay(import('./SummaryDialog.svelte'), { summary }));
    action?.();
  }
}

export const lastImport = new LastImport();
