import * as v from 'valibot';
import { recall, remember } from '../../workspace/storage/web-storage';

const KEY = 'skill-playground:preferences';

const Preferences = v.object({
  theme: v.fallback(v.string(), 'system'),
  filesWidth: v.fallback(v.number(), 240),
  modelWidth: v.fallback(v.number(), 500),
  findingsHeight: v.fallback(v.number(), 340),
});

const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), Preferences), recall(KEY));

/** How the app looks on this device. It is no part of the workspace, so losing it costs nothing. */
export const preferences = $state(stored.success ? stored.output : v.parse(Preferences, {}));

/** Applies and stores the preferences each time they change. Call it in an effect. */
export function followPreferences(): void {
  document.documentElement.dataset.theme = preferences.theme;
  remember(KEY, JSON.stringify(preferences));
}
