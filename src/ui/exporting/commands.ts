export function openExport(): void {}
