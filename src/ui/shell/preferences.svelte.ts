const STORAGE_KEY = 'skill-playground:preferences';

const DEFAULTS = { theme: 'system', filesWidth: 240, modelWidth: 500, findingsHeight: 260 };
type Preferences = typeof DEFAULTS;

/** How the app looks on this device. It is no part of the workspace, so losing it costs nothing. */
export const preferences: Preferences = $state({ ...DEFAULTS, ...readStored() });

function readStored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Partial<Preferences>;
  } catch {
    return {};
  }
}

/** Applies and stores the preferences each time they change. Call it in an effect. */
export function followPreferences(): void {
  document.documentElement.dataset.theme = preferences.theme;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(preferences));
  } catch {
    // The workspace's own status reports storage that is full or blocked.
  }
}
