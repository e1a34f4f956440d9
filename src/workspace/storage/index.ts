export { openWorkspace, workspaceLoaded } from './open.svelte';
