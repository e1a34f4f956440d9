import { MediaQuery } from 'svelte/reactivity';

/** Whether the screen shows one pane at a time. */
export const narrowScreen = new MediaQuery('width < 900px');
