/** What a plugin's manifest says about it. A missing value means the default. */
export interface PluginDetails {
  readonly name?: string;
  readonly version?: string;
  readonly description?: string;
  readonly author?: string;
}

/** The export dialog's choices, which are remembered with the workspace. */
export interface ExportChoices {
  readonly target?: string;
}
