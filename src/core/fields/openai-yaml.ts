import { OPENAI_YAML_LIMITS, PRODUCTS } from '../clients/codex/facts';
import type { Field, FieldType } from './field';

function field(
  key: string,
  label: string,
  type: FieldType,
  meaning: string,
  details?: Partial<Field>,
): Field {
  return { key, label, type, meaning, honouredBy: ['codex'], ...details };
}

function withLimits(fields: readonly Field[], limits: Readonly<Record<string, number>>): Field[] {
  return fields.map((field) => ({ ...field, maxLength: limits[field.key] }));
}

const INTERFACE = [
  field('display_name', 'Display name', 'text', 'The name that people see.'),
  field(
    'short_description',
    'Short description',
    'text',
    'A summary for people. It is never sent to the model.',
  ),
  field('icon_small', 'Small icon', 'text', 'The path of an image under `assets/`.'),
  field('icon_large', 'Large icon', 'text', 'The path of an image under `assets/`.'),
  field('brand_color', 'Colour', 'text', '`#` and six hex digits, in quotes.'),
  field('default_prompt', 'Default prompt', 'text', 'A prompt to start from.'),
];

const POLICY = [
  field(
    'allow_implicit_invocation',
    'The model can invoke',
    'boolean',
    '`false` keeps the skill out of the listing, so that only `$name` calls it.',
    { default: true },
  ),
  field(
    'products',
    'Products',
    'list',
    'Where the skill loads. Codex passes over a skill whose list leaves it out.',
    { values: PRODUCTS },
  ),
];

const TOOL = [
  field('type', 'Type', 'text', 'The kind of dependency.', {
    required: true,
    suggestions: ['mcp'],
  }),
  field('value', 'Name', 'text', 'The name of the server or tool.', {
    required: true,
  }),
  field('description', 'Description', 'text', 'What the skill needs it for.'),
  field('transport', 'Transport', 'text', 'How the server is reached.', {
    suggestions: ['streamable_http', 'stdio'],
  }),
  field('command', 'Command', 'text', 'What starts a local server.'),
  field('url', 'URL', 'text', 'The address of a remote server.'),
  field('oauth', 'OAuth', 'map', 'How to sign in to the server.', {
    fields: [field('callbackPort', 'Callback port', 'number', 'The local port for signing in.')],
  }),
];

/** The keys of `agents/openai.yaml`. One value of the wrong type makes Codex discard them all. */
export const OPENAI_FIELDS: readonly Field[] = [
  field('interface', 'Interface', 'map', 'How the skill is shown to people.', {
    fields: withLimits(INTERFACE, OPENAI_YAML_LIMITS.interface),
  }),
  field('policy', 'Policy', 'map', 'Where the skill loads and who can invoke it.', {
    fields: POLICY,
  }),
  field('dependencies', 'Dependencies', 'map', 'What the skill needs.', {
    fields: [
      field('tools', 'Tools', 'list-of-maps', 'The MCP servers that the skill uses.', {
        fields: withLimits(TOOL, OPENAI_YAML_LIMITS.tool),
      }),
    ],
  }),
];
