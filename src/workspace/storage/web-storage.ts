// For conveniences whose loss costs nothing. The workspace's own status reports storage that is
// full or blocked, and there even naming `localStorage` throws.

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, text: string, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(key, text);
  } catch {
    // The next visit starts from the defaults.
  }
}
