const KEY = /^([ \t]*)([\w-]+)[ \t]*:/;

interface Reading {
  readonly key: string;
  readonly indent: number;
  readonly lines: string[];
}

/**
 * What Gemini CLI falls back on when YAML gives it no name and description: it picks them from the
 * lines, in any case and at any depth, and the last of each wins.
 */
export function scanFields(yaml: string): Record<string, string> {
  const readings: Reading[] = [];
  let open: Reading | undefined;
  for (const line of yaml.split(/\r?\n/)) {
    const [lead = '', indent = '', written = ''] = KEY.exec(line) ?? [];
    const key = written.toLowerCase();
    if (key === 'name' || key === 'description') {
      const value = line.slice(lead.length).trim();
      const isBlockHeader = key === 'description' && /^[>|][-+]?$/.test(value);
      const reading = { key, indent: indent.length, lines: isBlockHeader ? [] : [value] };
      readings.push(reading);
      open = key === 'description' ? reading : undefined;
    } else if (open && !/^[ \t]*(?:#|$)/.test(line) && (!lead || indent.length > open.indent)) {
      open.lines.push(line.trim());
    } else open = undefined;
  }
  return Object.fromEntries(
    readings.map(({ key, lines }) => [key, unquoted(lines.filter(Boolean).join(' '))]),
  );
}

function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/s, '$2');
}
