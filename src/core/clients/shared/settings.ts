import type { ClientSettings } from '../client';

/** A control's value, or its default if it is unset or of the wrong type. */
export function switchOf(settings: ClientSettings, control: { key: string; default: boolean }) {
  const value = settings[control.key];
  return typeof value === 'boolean' ? value : control.default;
}

export function textSettingOf(settings: ClientSettings, control: { key: string; default: string }) {
  const value = settings[control.key];
  return typeof value === 'string' && value !== '' ? value : control.default;
}

/** Nothing unless it is a number above zero. */
export function numberOf(settings: ClientSettings, control: { key: string }): number | undefined {
  const value = settings[control.key];
  return typeof value === 'number' && value > 0 ? value : undefined;
}
